import { describe, expect, it } from 'vitest';
import { Browser, deckOf, World } from '../support/world.ts';
import { RELEASES, update, watchTraffic } from './mixed.ts';

const points = ({ game }) => game.won.flat().length;
const hasDeck = ({ membership }) => membership.guest.library !== undefined;

describe.each(RELEASES)('with release $number', (release) => {
  const CODE_OF = { earlier: release.Browser, today: Browser };

  async function lobbyOf(ages, options) {
    const world = await World.lobby(1, { browserFor: (number) => CODE_OF[ages[number - 1]], ...options });
    const { faults } = watchTraffic(world, release);
    return { world, faults };
  }

  async function gameOf(ages, rules = { goal: 12 }) {
    const { world, faults } = await lobbyOf(ages, { rules });
    for (const _ of ages.slice(1)) await world.join();
    const [host] = world.browsers;
    await host.ask({ type: 'setPolicy', policy: { firstJudge: ages.length } });
    for (const type of ['fillTable', 'start']) await host.ask(type);
    return { world, faults };
  }

  /** The first leaves after one round and the others after three. The next day, the first reopens the room. */
  async function reopenedTooEarly(ages, overnight = () => {}) {
    const { world, faults } = await gameOf(ages);
    const [first, ...rest] = world.browsers;
    await world.playUntil(() => points(first) === 1);
    first.membership.leave();
    await world.until(() => rest[0].hosts);
    await world.playUntil(() => points(rest[0]) === 3);
    for (const browser of rest.toReversed()) browser.membership.leave();
    await world.run(24 * 3_600_000);
    const reopen = async (browser) => {
      overnight(browser) ?? browser.restart('reopen');
      await world.run(20_000);
    };
    await reopen(first);
    return { world, faults, reopen };
  }

  it.each([
    ['that release’s guests', ['today', 'earlier', 'earlier'], undefined],
    ['rooms that it saved', ['earlier', 'earlier', 'earlier'], (browser) => update(browser, 'reopen')],
  ])(
    'the newest scores come back from %s: one is put to the host, and two are enough',
    async (_, ages, overnight) => {
      const { world, faults, reopen } = await reopenedTooEarly(ages, overnight);
      const [host, second, third] = world.browsers;
      await reopen(second);
      expect([points(host), points(second), host.room.dispute.key]).toEqual([1, 3, second.signer.key]);
      await reopen(third);
      expect([world.connected.map(points), host.room.dispute, faults]).toEqual([[3, 3, 3], null, []]);
    },
  );

  it('a table that has come through its guest is not taken to be behind the one that it grew from', async () => {
    const { world, faults } = await gameOf(['today', 'today', 'today', 'earlier']);
    const [host, friend, early, carrier] = world.browsers;
    await world.playUntil(() => points(early) === 1);
    early.membership.leave();
    await world.playUntil(() => points(carrier) === 4);
    for (const browser of [carrier, friend, host]) browser.membership.leave();
    await world.run(24 * 3_600_000);

    for (const browser of [early, carrier]) {
      browser.restart('reopen');
      await world.run(20_000);
    }
    await early.ask({ type: 'settleDispute', key: carrier.signer.key, theirs: true });
    await early.ask('addBot');
    await world.playUntil(() => points(early) === 5);
    for (const browser of [host, friend]) browser.restart('reopen');
    await world.run(20_000);
    expect([world.connected.map(points), early.drops, faults]).toEqual([[5, 5, 5, 5], [], []]);
  });

  it('somebody who is ahead of its host is told, and keeps the rounds in History', async () => {
    const { world, reopen } = await reopenedTooEarly(['earlier', 'today', 'today']);
    const [, second] = world.browsers;
    await reopen(second);
    const { rounds } = second.membership.guest.history;
    expect([second.drops, rounds.map(({ dropped }) => Boolean(dropped))]).toEqual([
      [[2, 3]],
      [false, true, true],
    ]);
  });

  it('its guests keep their plays, and its judge carries on, under an heir of today', async () => {
    const { world, faults } = await gameOf(['earlier', 'today', 'earlier', 'earlier'], { turnAtOnce: true });
    const [host, heir, ...rest] = world.browsers;
    await world.playTo('judging');
    const round = ({ game }) => [game.round, game.stage, game.played];
    const before = rest.map(round);
    host.crash();
    await world.until(() => heir.hosts && rest.every(({ connected }) => connected));
    expect([rest.map(round), faults]).toEqual([before, []]);
  });

  it('its guest, who cannot host without the decks, is told that the room has closed when the host leaves', async () => {
    const { world, faults } = await lobbyOf(['today', 'earlier'], {
      deck: deckOf(5_000, 600, 'x'.repeat(100)),
    });
    const [host] = world.browsers;
    world.network.throttle(host.machine, 50_000);
    const guest = await world.join();
    await world.until(() => guest.id in host.room.loading);
    host.membership.leave();
    await world.run(30_000);
    expect([hasDeck(guest), guest.connection, faults]).toEqual([false, { is: 'ended', why: 'closed' }, []]);
  });

  it.each([
    ['earlier', 'today'],
    ['today', 'earlier'],
  ])(
    'a deck of 700 kB goes from a host (%s) to 19 guests (%s) over an uplink of 50 kB/s',
    async (host, guest) => {
      const { world, faults } = await lobbyOf([host, ...Array(19).fill(guest)], {
        deck: deckOf(5_000, 600, 'x'.repeat(100)),
      });
      world.network.throttle('m1', 50_000);
      const guests = Array.from({ length: 19 }, () => world.browser().launch('join'));
      await world.until(() => guests.every(hasDeck), 600_000);
      expect(faults).toEqual([]);
    },
  );
});
