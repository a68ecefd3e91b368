import { describe, expect, it } from 'vitest';
import { Browser, OWN_RELAY, World } from '../support/world.ts';
import { RELEASES, update, watchTraffic } from './mixed.ts';

const holdings = ({ game }) => ({ hand: game.hand.toSorted(), won: game.won, prompts: game.round.prompts });

describe.each(RELEASES)('with release $number', (release) => {
  const CODE_OF = { earlier: release.Browser, today: Browser };

  /** These three and a bot, at the start of round 3. Nobody wins before round 4. */
  async function thirdRound(...ages) {
    const world = await World.lobby(1, { browserFor: (number) => CODE_OF[ages[number - 1]] });
    const { faults } = watchTraffic(world, release);
    for (const _ of ages.slice(1)) await world.join();
    const [host] = world.browsers;
    await host.ask('fillTable');
    await host.ask('start');
    await world.playUntil(() => host.game.round.number === 3);
    expect(host.game.won.flat()).toHaveLength(2);
    return { world, faults };
  }

  it('an heir who can use the relay comes first, and keeps both kinds of guest', async () => {
    const world = await World.lobby(1, {
      relay: OWN_RELAY,
      browserFor: (number) => (number === 2 ? release.Browser : Browser),
    });
    const { faults } = watchTraffic(world, release);
    const [earlier, heir, relayed] = [
      await world.join(),
      await world.join(),
      await world.join({ webRtc: false }),
    ];
    await world.browsers[0].ask('start');
    world.browsers[0].crash();
    await world.until(
      () =>
        heir.hosts && [earlier, relayed].every(({ connected, room }) => connected && room.host === heir.id),
    );
    await heir.ask('addBot');
    await world.playTo('over');
    expect(faults).toEqual([]);
  });

  it('the relay opens again once the room has passed through the earlier release’s hands', async () => {
    const world = await World.lobby(1, {
      relay: OWN_RELAY,
      browserFor: (number) => (number === 2 ? release.Browser : Browser),
    });
    const [first, earlier] = [world.browsers[0], await world.join()];
    await first.ask({ type: 'handOver', to: earlier.id });
    await world.until(() => earlier.hosts && first.connected);
    earlier.membership.leave();
    await world.until(() => first.hosts);
    expect((await world.join({ webRtc: false })).connected).toBe(true);
  });

  const ages = Object.keys(CODE_OF);
  const casts = ages
    .flatMap((host) => ages.flatMap((heir) => ages.map((guest) => [host, heir, guest])))
    .filter((cast) => new Set(cast).size > 1);

  describe.each(casts)('host %s, heir %s and guest %s', (...cast) => {
    it.each([
      ['crashes', (host) => host.crash()],
      ['leaves', (host) => host.membership.leave()],
    ])('keep hands and scores when the host %s and comes back, and play to a winner', async (_, go) => {
      const { world, faults } = await thirdRound(...cast);
      const [host, heir, guest] = world.browsers;
      const before = world.browsers.map(holdings);

      go(host);
      await world.until(() => heir.hosts && guest.connected && guest.room.host === heir.id);
      expect([heir, guest].map(holdings)).toEqual(before.slice(1));
      host.restart();
      await world.until(() => host.connected);
      // Some of a late returner's cards may have been dealt to the bot meanwhile.
      expect([host.room.host, host.game.won, host.game.hand.length]).toEqual([heir.id, before[0].won, 5]);

      await world.playTo('over');
      for (const { game } of [host, guest]) expect(game.stage).toEqual(heir.game.stage);
      expect(faults).toEqual([]);
    });
  });

  it('a room goes on as its browsers update one by one, the host among them', async () => {
    const { world, faults } = await thirdRound('earlier', 'earlier', 'earlier');
    const before = world.browsers.map(holdings);
    for (const browser of world.browsers) {
      update(browser);
      await world.run(30_000);
      expect(world.connected.map(holdings)).toEqual(before);
      expect(browser.membership.guest.history.rounds).toHaveLength(2);
    }
    await world.playTo('over');
    expect(faults).toEqual([]);
  });

  it('a room that only the earlier release ever saw is reopened after the update', async () => {
    const { world } = await thirdRound('earlier');
    const [host] = world.browsers;
    const before = holdings(host);
    update(host, 'reopen');
    await world.until(() => host.hosts);
    expect(holdings(host)).toEqual(before);
    await world.playTo('over');
  });
});
