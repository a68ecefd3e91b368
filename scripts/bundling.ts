import { resolve } from 'node:path';
import type { UserConfig } from 'vite';

/** What the extension's build and the web page's have in common. */
export function bundling(): UserConfig {
  return {
    resolve: { alias: { 'webrtc-adapter': resolve('lib/link/no-adapter.ts') } },
    build: { target: 'es2023', modulePreload: { polyfill: false } },
  };
}
