import { resolve } from 'node:path';
import type { UserConfig } from 'vite';
import { licences } from './licences.ts';
import { noWorkbench } from './no-workbench.ts';

/** The font comes in through CSS, and the parsers through the importer's worker. The MQTT client comes ready-bundled. */
const UNTRACED = [
  '@fontsource-variable/fredoka',
  'papaparse',
  'json5',
  'js-yaml',
  'entities',
  'chardet',
  'read-excel-file',
  'saxen',
  'fflate',
  'mqtt',
  'mqtt-packet',
  'readable-stream',
  'lru-cache',
  'worker-timers',
];

/** What the extension's build and the web page's have in common. */
export function bundling(): UserConfig {
  return {
    plugins: [licences(UNTRACED), noWorkbench()],
    resolve: { alias: { 'webrtc-adapter': resolve('lib/link/no-adapter.ts') } },
    build: {
      target: 'es2023',
      modulePreload: { polyfill: false },
    },
  };
}
