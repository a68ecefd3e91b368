import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { readCode } from '../../../lib/room/code.ts';
import { bundle } from './bundle.ts';
import { Player } from './player.ts';

/** Many members over real WebRTC for the price of one browser. It can stand in a list of players in play.ts. */
export class Crowd {
  name = 'The crowd';
  #size = 0;

  /** It ends with the evening. */
  static async gather(evening, broker = evening.defaults.servers.broker) {
    const content = await bundle(new URL('crowd-page.ts', import.meta.url));
    const browser = new Player({
      extension: evening.extension,
      profile: mkdtempSync(join(evening.folder, 'crowd-')),
      url: `${evening.pageUrl}defaults.json`,
    });
    evening.afterwards(() => browser.quit());
    await browser.launch();
    await browser.page.addScriptTag({ content });
    return Object.assign(new Crowd(), {
      page: browser.page,
      quit: () => browser.quit(),
      servers: { ...evening.defaults.servers, broker },
    });
  }

  /** `people` is a number or a list of names. Returns their member ids once all are in. */
  async join(code, people, { watching = false } = {}) {
    const ids = [];
    for (const given of Array.isArray(people) ? people : Array(people)) {
      this.#size++;
      const name = given ?? `${watching ? 'Watcher' : 'Player'} ${this.#size}`;
      ids.push(await this.#call('join', { servers: this.servers, code: readCode(code), name, watching }));
    }
    return ids;
  }

  /** Each makes the move that is due, if any. True if somebody moved. */
  takeTurn({ next = true } = {}) {
    return this.#call('takeTurn', { next });
  }

  /** While on, each moves the moment that a move is due. "Next round" is left to somebody else. */
  keepPlaying(on = true) {
    return this.#call('keepPlaying', on);
  }

  /** Each member's `connection`, `view` and `pending`, as in a Snapshot. */
  states() {
    return this.#call('states');
  }

  #call(method, argument) {
    return this.page.evaluate(([name, given]) => globalThis.crowd[name](given), [method, argument]);
  }
}
