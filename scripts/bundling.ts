import { resolve } from 'node:path';
import type { UserConfig } from 'vite';
import { licences } from './licences.ts';

/** The font comes in through CSS, and the parsers through the importer's worker. */
const UNTRACED = ['@fontsource-variable/fredoka', 'papaparse', 'json5', 'character-entities-html4'];

/** What the extension's build and the web page's have in common. */
export function bundling(): UserConfig {
  return {
    plugins: [licences(UNTRACED)],
    resolve: { alias: { 'webrtc-adapter': resolve('lib/link/no-adapter.ts') } },
    build: {
      target: 'es2023',
      // Lazy parts are small, and a list of what each needs would weigh more than preloading saves.
      modulePreload: {
        polyfill: false,
        resolveDependencies: (_, needs, { hostType }) => (hostType === 'html' ? needs : []),
      },
    },
  };
}
