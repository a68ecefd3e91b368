import { resolve } from 'node:path';
import hasPseudo from 'css-has-pseudo';
import nesting from 'postcss-nesting';
import type { Plugin, UserConfig } from 'vite';
import { OLDEST } from './oldest-browsers.ts';
import { plainWords } from './plain-words.ts';

const target = Object.entries(OLDEST).map(([browser, version]) => `${browser}${version}`);

/** What the web page and the file need for older phones than the extension ever meets. */
export function oldBrowsers(): UserConfig {
  return {
    build: { target, cssTarget: target },
    // The polyfill for `:has` looks up whole selectors, so they are flattened first.
    css: { postcss: { plugins: [nesting(), hasPseudo()] } },
    worker: { plugins: () => [polyfilledWorker()] },
    plugins: [plainWords()],
  };
}

/** A worker has built-ins of its own, which the page's polyfills do not reach. */
function polyfilledWorker(): Plugin {
  const polyfills = JSON.stringify(resolve('lib/platform/web/built-ins.ts'));
  return {
    name: 'polyfilled-worker',
    transform: {
      filter: { id: /\.worker\.ts/ },
      handler: (code) => ({ code: `import ${polyfills};${code}`, map: null }),
    },
  };
}
