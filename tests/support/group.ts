import { rememberedIn } from '../../lib/client/remembered.ts';
import { roomCardsIn, roomDeckOf } from '../../lib/room/decks/room-cards.ts';
import { World } from './world.ts';

export const WEEK_MS = 7 * 24 * 3_600_000;
export const NAME = 'Friday Club';

export const remembered = ({ membership, room }) => rememberedIn(membership.guest.memory.entries, room);
export const write = (browser, title) =>
  browser.ask({ type: 'addCard', pile: 'red', card: { title, note: '' } });
export const cardsOf = ({ room, decks }) =>
  roomCardsIn(room, roomDeckOf(room, decks))
    .map(({ card }) => card.title)
    .sort();
export const standingsOf = (browser) =>
  Object.fromEntries(
    remembered(browser).standings.map(({ key, games, wins, points }) => [key, { games, wins, points }]),
  );

/** A named room, and what its standings should be, counted from the winner's screens. */
export class Club {
  expected = {};

  static async found(people, options) {
    const club = new Club();
    club.world = await World.lobby(people, { rules: { goal: 2 }, ...options });
    await club.host.ask({ type: 'nameRoom', name: NAME });
    return club;
  }

  get host() {
    return this.world.connected.find(({ hosts }) => hosts);
  }

  /** Plays a game to its end. The first card to win is cheered. */
  async play({ counted = true } = {}) {
    const { world, host } = this;
    await this.start();
    await world.playTo('verdict');
    const { round, stage } = host.game;
    host.membership.guest.tell({
      t: 'react',
      round: round.id,
      card: stage.table[stage.wins[0].slot].card,
      emoji: 0,
    });
    await world.run(100);
    await world.playTo('over');
    if (counted) this.count();
  }

  async start() {
    const { host } = this;
    if (host.game) await host.ask('toLobby');
    await host.ask('fillTable');
    await host.ask('start');
    await this.world.until(() => host.game);
  }

  count({ room, game } = this.host) {
    for (const { id, key } of room.members) {
      const won = game.won[game.seats.findIndex((seat) => seat.id === id)];
      const { games = 0, wins = 0, points = 0 } = this.expected[key] ?? {};
      const win = Number(game.stage.winners?.includes(id) ?? false);
      if (won) this.expected[key] = { games: games + 1, wins: wins + win, points: points + won.length };
    }
  }

  async leave(browser) {
    browser.membership.leave();
    await this.world.run(500);
    browser.crash();
  }

  /** The host goes last. */
  async part(forMs = WEEK_MS) {
    const { world, host } = this;
    await world.run(1_000);
    for (const browser of [...world.connected.filter((one) => one !== host), host]) await this.leave(browser);
    await world.run(forMs);
  }

  /** One after another, by the link. */
  async come(...browsers) {
    for (const browser of browsers) {
      browser.restart('open');
      await this.world.until(() => browser.connected, 8_000);
      await this.world.run(3_000);
    }
  }
}
