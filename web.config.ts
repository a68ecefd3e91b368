import { resolve } from 'node:path';
import { mergeConfig, type UserConfig } from 'vite';
import { defaultsFrom } from './scripts/build-defaults.ts';
import { bundling } from './scripts/bundling.ts';
import { languages } from './scripts/languages.ts';
import { oldBrowsers } from './scripts/old-browsers.ts';
import { pictures } from './scripts/pictures.ts';
import { webApp } from './scripts/web-app.ts';

const defaults = defaultsFrom(process.env);

// The web page: the same views and client as the extension, as static files that work from any path.
export default mergeConfig(mergeConfig(bundling(), oldBrowsers()), {
  root: 'entrypoints/web/page',
  base: './',
  publicDir: resolve('public'),
  logLevel: 'warn',
  resolve: { alias: { './load-mqtt.ts': resolve('entrypoints/web/page/load-mqtt.ts') } },
  build: {
    outDir: resolve(process.env.WINDFALL_OUT_DIR ?? '.output', 'web'),
    emptyOutDir: true,
    // One script draws the first screen, and one more is fetched straight afterwards. From then on the page has all its
    // code but the relay's client, whatever becomes of its server.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'first', tags: ['$initial'] },
            { name: 'polyfills', test: /core-js|css-has-pseudo|polyfills|built-ins/ },
            { name: 'rest' },
          ],
        },
      },
    },
    chunkSizeWarningLimit: 800,
  },
  plugins: [
    pictures(),
    languages(),
    webApp(),
    {
      name: 'defaults',
      generateBundle() {
        // The page knows its own address, so its invites always have a link.
        const source = JSON.stringify({ ...defaults, pageUrl: defaults.pageUrl || './' }, null, 2);
        this.emitFile({ type: 'asset', fileName: 'defaults.json', source });
      },
    },
  ],
} satisfies UserConfig);
