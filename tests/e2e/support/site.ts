import { once } from 'node:events';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import express from 'express';
import { unzipSync } from 'fflate';
import { BUILDS } from './build.ts';

const USUAL_PATH = 'windfall/';

/** A plain file host for copies of the web page, apart from the evening's broker. */
export class Site {
  /** Answers every request in the files' place, while it is set. */
  fault;

  /** The tests' build in each of these folders, pointed at the evening's broker. `url` is the first. */
  static async open(evening, paths = [USUAL_PATH]) {
    const site = await Site.#listening(evening, paths[0]);
    for (const path of paths) {
      cpSync(join(BUILDS, 'web'), join(site.folder, path), { recursive: true });
      site.setDefaults({ ...evening.defaults, pageUrl: './' }, path);
    }
    return site;
  }

  /** The bytes of a zip archive, unpacked at `url` and otherwise untouched. */
  static async unpacking(evening, archive, path = USUAL_PATH) {
    const site = await Site.#listening(evening, path);
    for (const [name, bytes] of Object.entries(unzipSync(archive))) {
      const file = join(site.folder, path, name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, bytes);
    }
    return site;
  }

  static async #listening(evening, path) {
    const site = Object.assign(new Site(), { folder: mkdtempSync(join(evening.folder, 'site-')) });
    const app = express();
    app.use((_, response, next) => (site.fault ? site.fault(response) : next()), express.static(site.folder));
    site.server = app.listen(0, '127.0.0.1');
    await once(site.server, 'listening');
    site.origin = `http://127.0.0.1:${site.server.address().port}`;
    site.url = `${site.origin}/${path}`;
    evening.afterwards(() => site.stop());
    return site;
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  setDefaults(defaults, path = USUAL_PATH) {
    writeFileSync(join(this.folder, path, 'defaults.json'), JSON.stringify(defaults));
  }

  /** As a new build would: the scripts get new names, the old ones go, and the page and the worker know it. */
  redeploy(path = USUAL_PATH) {
    const inCopy = (name) => join(this.folder, path, name);
    const scripts = /\b(index|rest)-[\w-]+\.js/g;
    const renamed = (text) => text.replace(scripts, '$1-NewBuild.js');
    const assets = readdirSync(inCopy('assets')).filter((name) => name.match(scripts));
    for (const name of ['index.html', 'sw.js', ...assets.map((asset) => `assets/${asset}`)]) {
      const text = renamed(readFileSync(inCopy(name), 'utf8'));
      rmSync(inCopy(name));
      writeFileSync(inCopy(renamed(name)), text.replace(/\w+(?=","url":"index\.html")/, 'new'));
    }
    appendFileSync(inCopy('assets/index-NewBuild.js'), '\n;globalThis.isNewBuild = true;');
  }
}
