import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { findChromium } from '../../../scripts/programs.mjs';
import { NO_DNS, withNoAddressPopup } from './player.ts';

const COMPONENT = /(?<=^(?:export )?function )[A-Z]\w*/gm;

const componentsIn = (path, code) =>
  (code.match(COMPONENT) ?? []).map((name) => ({ name, id: `${name} in ${relative('.', path)}` }));

export function everyComponent() {
  return readdirSync('components', { recursive: true })
    .filter((name) => name.endsWith('.tsx'))
    .map((name) => join('components', name))
    .flatMap((path) => componentsIn(path, readFileSync(path, 'utf8')).map(({ id }) => id));
}

/** Has each component put itself in `globalThis.drawn` when it draws something. */
const noteDrawing = {
  name: 'note-drawing',
  enforce: 'pre',
  transform: {
    filter: { id: /\/components\/.*\.tsx$/ },
    handler(code, path) {
      const wrappers = componentsIn(path, code).map(
        ({ name, id }) => `${name} = ((draw) => (props) => {
          const result = draw(props);
          if (result) (globalThis.drawn ??= new Set()).add(${JSON.stringify(id)});
          return result;
        })(${name});`,
      );
      return `${wrappers.join('\n')}\n${code}`;
    },
  },
};

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: [NO_DNS, withNoAddressPopup()] });
}

/** The gallery, built so that its states load quickly, and a browser to draw them in. */
export class Gallery {
  async open(...plugins) {
    const config = { configFile: 'workbench/gallery.config.ts', logLevel: 'error' };
    await build({ ...config, plugins: [noteDrawing, ...plugins] });
    // Each state loads a hundred files, and the server would be asked about every one again.
    const headers = { 'Cache-Control': 'max-age=3600, immutable' };
    this.server = await preview({ ...config, preview: { port: 0, headers } });
    this.browser = await launchChromium();
    this.page = await this.browser.newPage();
  }

  /** Throws if the state cannot be reached, or if the app throws on the way. */
  async show(id, page = this.page) {
    await page.goto(`${this.server.resolvedUrls.local[0]}frame.html?state=${id}`);
    await page.locator('html[data-state]').waitFor({ state: 'attached', timeout: 60_000 });
    const [error] = await page.pageErrors({ filter: 'since-navigation' });
    if (error) throw error;
    return page;
  }

  /** The components of the state that is on show. */
  drawn() {
    return this.page.evaluate(() => [...globalThis.drawn]);
  }

  async close() {
    await this.browser.close();
    await this.server.close();
  }
}
