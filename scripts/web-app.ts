import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { PICTURE_INDEX } from '../lib/decks/pictures.ts';
import { t } from '../lib/text/language.ts';
import { pathOf } from '../lib/text/languages.ts';

/** Not in `public`, all of which the extension ships. */
export const APP_ICONS = 'entrypoints/web/icons';
/** `--paper` in the theme. */
export const PAPER = { light: '#fbf4e8', dark: '#1e1a18' };

/** What every visitor stores for playing offline. Any other file comes from the server when it is needed. */
const STORED = [
  'index.html',
  'assets/*.{js,css,woff2}',
  'icon/32.png',
  'packs/*.json',
  'tastes.json',
  'common-words.json',
  PICTURE_INDEX,
  pathOf('en', 'cards'),
];

/** The relay's client, which most visitors never need. */
const NOT_STORED = ['assets/mqtt*'];

const WORKBOX = ['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies'];

/** Makes the web page installable, and builds its service worker. */
export function webApp(): PluginOption {
  return [
    appearance(),
    { name: 'workbox-licences', api: { packages: WORKBOX } },
    VitePWA({
      strategies: 'injectManifest',
      srcDir: '.',
      filename: 'sw.ts',
      injectRegister: false,
      // The page may be behind a proxy that asks for a password.
      useCredentials: true,
      includeManifestIcons: false,
      injectManifest: { globPatterns: STORED, globIgnores: NOT_STORED, rollupFormat: 'iife' },
      integration: {
        configureCustomSWViteBuild(config) {
          config.logLevel = 'warn';
        },
      },
      manifest: {
        name: t('common.appName'),
        short_name: t('common.appName'),
        description: t('manifest.description'),
        theme_color: PAPER.light,
        background_color: PAPER.light,
        icons: [
          { src: 'icon/192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon/512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ];
}

function appearance(): Plugin {
  return {
    name: 'app-appearance',
    apply: 'build',
    generateBundle() {
      for (const name of readdirSync(APP_ICONS))
        this.emitFile({
          type: 'asset',
          fileName: `icon/${name}`,
          source: readFileSync(join(APP_ICONS, name)),
        });
    },
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon/apple-touch.png' }, injectTo: 'head' },
      ...Object.entries(PAPER).map(([scheme, content]) => ({
        tag: 'meta',
        attrs: { name: 'theme-color', media: `(prefers-color-scheme: ${scheme})`, content },
        injectTo: 'head' as const,
      })),
    ],
  };
}
