import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { copyExtension } from '../../../scripts/extension-copy.ts';
import { startServer } from '../../../scripts/server.ts';
import { BUILDS } from './build.ts';
import { Player } from './player.ts';

export const NAMES = ['Dana', 'Sam', 'Priya', 'Lee', 'Noor', 'Kit'];

/** A broker on loopback, and the browsers that use it. Close it to end them all. */
export class Evening {
  folder = mkdtempSync(join(tmpdir(), 'windfall-test-'));
  players = [];
  #cleanUps = [];

  static async begin({ pageUrl = false, host = '127.0.0.1', ice = [], flags = [] } = {}) {
    const evening = Object.assign(new Evening(), { host, ice, flags });
    await evening.startBroker(0);
    evening.pageUrl = `http://${host}:${evening.server.port}/`;
    const servers = { broker: `ws://${host}:${evening.server.port}/`, ice, relayOnly: false };
    evening.defaults = { servers, pageUrl: pageUrl ? evening.pageUrl : '' };
    evening.extension = evening.copy('chrome-mv3');
    return evening;
  }

  /** A copy of a build, by name or by path, pointed at this evening's broker unless told otherwise. */
  copy(name, defaults = this.defaults) {
    const folder = mkdtempSync(join(this.folder, `${basename(name)}-`));
    copyExtension(resolve(BUILDS, name), folder, defaults);
    return folder;
  }

  async startBroker(port = this.server.port) {
    this.server = await startServer({
      host: this.host,
      port,
      pageFolder: join(BUILDS, 'web'),
      ice: this.ice,
    });
  }

  stopBroker() {
    return this.server.close();
  }

  /** A browser profile of its own, showing the home screen. */
  async player(options = {}) {
    const name = options.name ?? NAMES[this.players.length] ?? `Guest ${this.players.length}`;
    const profile = join(this.folder, `profile-${this.players.length}`);
    const flags = [...this.flags, ...(options.flags ?? [])];
    const player = new Player({ extension: this.extension, profile, ...options, flags, name });
    this.players.push(player);
    await player.launch();
    return player;
  }

  /** That many people in one lobby. The first hosts. */
  async lobby(people, options) {
    const players = await Promise.all(Array.from({ length: people }, () => this.player(options)));
    const code = await players[0].startRoom();
    for (const guest of players.slice(1)) await guest.join(code);
    return players;
  }

  afterwards(cleanUp) {
    this.#cleanUps.push(cleanUp);
  }

  async close() {
    await Promise.all(this.players.map((player) => player.quit()));
    for (const cleanUp of this.#cleanUps.reverse()) await cleanUp();
    await this.stopBroker();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
