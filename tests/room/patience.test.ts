import { describe, expect, it } from 'vitest';
import { withTimeout } from '../../lib/core/clock.ts';
import { BASIC } from '../../lib/game/rules.ts';
import { doorsFor } from '../../lib/room/doors.ts';
import { Watchdog } from '../../lib/room/reach/watchdog.ts';
import { CODE, deckOf, World } from '../support/world.ts';

const MINUTE = 60_000;
const BROKERS = [
  ['holds offers for a while', 5_600],
  ['holds nothing', 40],
];

/** The most offers that this browser has made in any stretch of that length. */
function mostOffers({ network }, { machine }, ms, since = 0) {
  const times = (network.offers.get(machine) ?? []).map(({ at }) => at).filter((at) => at >= since);
  return Math.max(...times.map((from) => times.filter((at) => at >= from && at < from + ms).length));
}

function longestPause({ network, clock }, { machine }, door) {
  const times = network.offers.get(machine).flatMap(({ id, at }) => (id === door ? at : []));
  return Math.max(...times.map((at, nth) => (times[nth + 1] ?? clock.now()) - at));
}

describe('a broker that is slow to open', () => {
  it.each([20_000, 3 * MINUTE])('is called slow within 10 s, and waited for %i ms', async (openMs) => {
    const world = new World();
    world.network.openMs = openMs;
    const host = world.browser().found(BASIC, deckOf(200, 80));
    const guest = world.browser().launch('join');
    await world.run(10_000);
    expect([host.room.door, guest.connection.stage]).toEqual(['slow', 'slow']);
    expect(await world.until(() => guest.connected, 4 * MINUTE)).toBeLessThan(openMs);
  });

  it('is waited for after an outage too', async () => {
    const world = await World.lobby(1);
    world.network.setBroker('down');
    world.network.openMs = 3 * MINUTE;
    world.network.setBroker('up');
    await world.run(1_000);
    expect(await world.until(() => world.browsers[0].room.door === 'open', 10 * MINUTE)).toBeGreaterThan(
      3 * MINUTE - 1_000,
    );
  });

  it('does not hold anybody to a socket on which it will never answer', async () => {
    const world = await World.lobby(1);
    world.network.brokerState = 'silent';
    const guest = world.browser().launch('join');
    await world.run(MINUTE);
    world.network.setBroker('up');
    expect(await world.until(() => guest.connected)).toBeLessThan(10_000);
    expect(world.network.ids).toHaveLength(3);
  });
});

describe.each(BROKERS)('with a broker that %s', (_, absentMs) => {
  it('a newcomer is told soon that nobody has answered, and gets in when the host is back', async () => {
    const world = await World.lobby(1);
    const [host] = world.browsers;
    world.network.absentMs = absentMs;
    host.process.freeze();
    world.network.setBroker('down');
    world.network.setBroker('up');
    const guest = world.browser().launch('join');
    expect(await world.until(() => guest.connection.stage === 'waiting')).toBeLessThan(6_000);
    await world.run(4_000);
    host.process.thaw();
    expect(await world.until(() => guest.connected)).toBeLessThan(10_000);
  });

  it('a newcomer tries every door at least every 50 s, within a stranded guest’s offers', async () => {
    const world = new World();
    world.network.absentMs = absentMs;
    const guest = world.browser().launch('join');
    await world.run(30 * MINUTE);
    const offers = world.network.offers.get(guest.machine);
    expect(new Set(offers.map(({ id }) => id))).toEqual(new Set(doorsFor(CODE)));
    for (const door of doorsFor(CODE)) expect(longestPause(world, guest, door)).toBeLessThan(50_000);
    expect(mostOffers(world, guest, 3 * MINUTE)).toBeLessThanOrEqual(60);
    expect(mostOffers(world, guest, 30 * MINUTE)).toBeLessThanOrEqual(300);
  });

  it.each([2, 4, 20])(
    'a guest stranded from %i keeps to 60 offers in three minutes, and 300 in half an hour',
    async (people) => {
      const world = await World.game(people, { deck: deckOf(300, 300) });
      const guest = world.browsers.at(-1);
      world.network.absentMs = absentMs;
      const since = world.clock.now();
      for (const browser of world.browsers) if (browser !== guest) browser.crash();
      await world.run(30 * MINUTE);
      expect(guest.connection.trouble).toBe('stranded');
      expect(mostOffers(world, guest, 3 * MINUTE, since)).toBeLessThanOrEqual(60);
      expect(mostOffers(world, guest, 30 * MINUTE, since)).toBeLessThanOrEqual(300);
    },
  );

  it('and to the 300 while its broker keeps hanging up', async () => {
    const world = await World.game(8);
    const guest = world.browsers.at(-1);
    world.network.absentMs = absentMs;
    for (const browser of world.browsers) if (browser !== guest) browser.crash();
    for (let times = 0; times < 90; times++) {
      await world.run(20_000);
      for (const state of ['down', 'up']) world.network.setBroker(state);
    }
    expect(mostOffers(world, guest, 30 * MINUTE)).toBeLessThanOrEqual(300);
  });

  it('so does one whose path to the host is blocked', async () => {
    const world = await World.game(2);
    const [host, guest] = world.browsers;
    world.network.absentMs = absentMs;
    world.network.cut(guest.machine, host.machine);
    await world.run(30 * MINUTE);
    expect(mostOffers(world, guest, 3 * MINUTE)).toBeLessThanOrEqual(60);
    expect(mostOffers(world, guest, 30 * MINUTE)).toBeLessThanOrEqual(300);
  });

  it('and tries a later door that somebody holds at least every 50 s', async () => {
    const world = await World.game(2);
    const [host, guest] = world.browsers;
    const stranger = world.browser();
    const door = doorsFor(CODE)[2];
    world.network.absentMs = absentMs;
    world.network.cut(guest.machine, stranger.machine);
    void stranger.environment().broker.claim(door, () => {}, new AbortController().signal);
    host.crash();
    await world.run(30 * MINUTE);
    expect(longestPause(world, guest, door)).toBeLessThan(50_000);
    expect(mostOffers(world, guest, 3 * MINUTE)).toBeLessThanOrEqual(60);
    expect(mostOffers(world, guest, 30 * MINUTE)).toBeLessThanOrEqual(300);
  });

  it.each([20_000, 70_000, 5 * MINUTE, 20 * MINUTE])(
    'a guest is back soon after a network that was gone for %i ms',
    async (goneMs) => {
      const backAfter = async (whose) => {
        const world = await World.game(2);
        world.network.absentMs = absentMs;
        world.network.isolate(world.browsers[whose].machine);
        await world.run(goneMs);
        world.network.heal();
        return world.until(() => world.connected.length === 2);
      };
      expect(await backAfter(0), 'the host’s').toBeLessThan(30_000);
      expect(await backAfter(1), 'its own').toBeLessThan(10_000);
    },
  );

  it('a host whose guest is gone all evening dials ever less, and never in step with another', async () => {
    const evening = async (seed) => {
      const world = await World.game(3, { seed });
      const [host, , gone] = world.browsers;
      world.network.absentMs = absentMs;
      gone.crash();
      await world.run(30 * MINUTE);
      return world.network.offers.get(host.machine).map(({ at }) => at);
    };
    const [one, other] = [await evening(1), await evening(2)];
    expect(one.length).toBeLessThan(120);
    expect(one).not.toEqual(other);
  });
});

it('a full table that comes back all at once gets in, though the host’s uplink is long over their views', async () => {
  const world = await World.game(20, { deck: deckOf(300, 300) });
  const [host, ...guests] = world.browsers;
  for (const guest of guests) guest.crash();
  await world.run(10_000);
  world.network.throttle(host.machine, 14_000);
  for (const guest of guests) guest.restart();
  await world.until(() => world.connected.length === 20, 30_000);
  expect(guests.flatMap(({ trace }) => trace.filter(({ why }) => why === 'silent'))).toEqual([]);
  expect(host.hosts).toBe(true);
});

it('a guest who is cut off learns from the others where the host has moved to', async () => {
  const world = await World.game(4);
  const [host, , , guest] = world.browsers;
  world.network.cut(guest.machine, host.machine);
  await world.run(10 * MINUTE);
  // Strangers hold the doors, so that only the host's new address leads to it.
  const { broker } = world.browser().environment();
  for (const door of doorsFor(CODE))
    void broker.claim(door, (link) => link.close(), new AbortController().signal);
  world.network.deafen(host.machine);
  world.network.heal();
  // Its old door is not free for 90 s.
  await world.until(() => guest.connected, 85_000);
});

it('a host who gets back to the broker takes the first free door, where a waiting newcomer looks most', async () => {
  const world = await World.game(3);
  const [founder, heir] = world.browsers;
  const [first, second] = doorsFor(CODE);
  founder.crash();
  await world.until(() => heir.hosts && world.network.ids.includes(second));
  world.network.setBroker('down');
  await world.run(5_000);
  world.network.setBroker('up');
  await world.until(() => heir.room.door === 'open');
  expect(doorsFor(CODE).filter((door) => world.network.ids.includes(door))).toEqual([first]);
});

describe('a socket that has died without a sign', () => {
  it('is noticed by a host who has been asleep, within 15 s', async () => {
    const world = await World.lobby(1);
    const [host] = world.browsers;
    host.process.freeze();
    world.network.deafen(host.machine);
    await world.run(5 * MINUTE);
    host.process.thaw();
    expect(await world.until(() => world.network.ids.length === 2)).toBeLessThan(15_000);
    expect((await world.join()).connected).toBe(true);
  });

  it('is noticed by a host who has not, while a newcomer waits', async () => {
    const world = await World.lobby(2);
    world.network.deafen(world.browsers[0].machine);
    const guest = world.browser().launch('join');
    expect(await world.until(() => guest.connected)).toBeLessThan(MINUTE);
  });

  it('is noticed by a guest who wakes, and the room is not taken for absent', async () => {
    const world = await World.game(3);
    const guest = world.browsers[2];
    guest.process.freeze();
    world.network.deafen(guest.machine);
    await world.run(5 * MINUTE);
    guest.process.thaw();
    await world.until(() => !guest.connected);
    expect(await world.until(() => guest.connected)).toBeLessThan(15_000);
  });

  it('is noticed by somebody whose every dial is called off before its time is up', async () => {
    const world = new World();
    const browser = world.browser();
    const env = browser.environment();
    const { signal } = new AbortController();
    const [registration] = await Promise.all([env.broker.claim('me', () => {}, signal), world.run(1_000)]);
    const watchdog = new Watchdog(registration, env, false, signal);
    let isLost = false;
    void registration.lost.then(() => (isLost = true));
    world.network.deafen(browser.machine);
    for (let dials = 0; dials < 5; dials++) {
      void withTimeout(env.clock, 5_000, signal, (timeUp) => watchdog.dial('host', timeUp));
      await world.run(5_000);
    }
    expect(isLost).toBe(true);
  });

  it('is not suspected while the broker answers', async () => {
    const world = await World.lobby(2);
    await world.run(30 * MINUTE);
    const lines = world.browsers.flatMap(({ trace }) => trace).filter(({ broker }) => broker === 'down');
    expect([lines, world.network.offers.get(world.browsers[1].machine).length]).toEqual([[], 4]);
  });
});
