import { describe, expect, it } from 'vitest';
import { heldIn } from '../../lib/game/claims.ts';
import { doorsFor } from '../../lib/room/doors.ts';
import { Stranger } from '../support/stranger.ts';
import { CODE, World } from '../support/world.ts';

async function gameIn(phase, people = 5) {
  const world = await World.game(people);
  await world.playUntil(() => world.browsers[0].game.round.number === 2);
  await world.browsers.at(-1).playFirst();
  await world.playTo(phase);
  return world;
}

const holdings = (browsers) =>
  browsers.map(({ game, room }) => ({
    cards: heldIn(game).toSorted(),
    played: game.played,
    won: game.won,
    prompts: game.round.prompts,
    code: room.code,
  }));

const allUnder = (heir, browsers) => () =>
  heir.hosts &&
  browsers.every((one) => one.connected && one.room.host === heir.id && one.room.term === heir.room.term);

describe.each(['playing', 'judging'])('when the host goes while %s', (phase) => {
  it.each([
    ['on purpose', 3_000, (host) => host.membership.leave()],
    ['in a crash', 7_000, (host) => host.crash()],
    ['by losing its network', 7_000, (host) => host.world.network.isolate(host.machine)],
  ])('%s, play goes on within %i ms with scores, prompt, hands, plays and code', async (_, withinMs, go) => {
    const world = await gameIn(phase);
    const [host, ...rest] = world.browsers;
    const before = holdings(rest);
    go(host);
    expect(await world.until(allUnder(rest[0], rest))).toBeLessThanOrEqual(withinMs);
    expect(holdings(rest)).toEqual(before);
    expect(rest[1].game).toMatchObject({ stop: null, stage: { phase } });
    await world.playUntil(() => rest[0].game.stage.phase === 'over');
  });
});

describe('succession', () => {
  it('takes back a host whose network returns, with its score, and with nothing to say was dropped', async () => {
    const world = await gameIn('playing');
    const [host, ...rest] = world.browsers;
    const { won } = host.game;
    world.network.isolate(host.machine);
    await world.until(allUnder(rest[0], rest));
    await world.run(30_000);
    expect(host.game.stop).toBe('alone');
    world.network.heal();
    await world.until(allUnder(rest[0], world.browsers));
    expect([host.game.won, host.game.hand.length]).toEqual([won, 5]);
    expect(host.membership.guest.history.rounds.map(({ number }) => number)).toEqual([1]);
    expect(world.browsers.flatMap(({ drops }) => drops)).toEqual([]);
  });

  it('leaves the room to a host who wakes and picks up just before its heir would be elected', async () => {
    const world = await World.game(4, { delay: () => 100 });
    const [host, heir] = world.browsers;
    host.process.freeze();
    await world.until(() => !heir.connected);
    await world.run(1_450);
    host.process.thaw();
    await world.until(allUnder(host, world.browsers), 5_000);
    expect(host.room.term).toBe(1);
  });

  it('is held up only for a moment by somebody who picks up at the doors and says nothing', async () => {
    const world = await World.game(4);
    const [host, ...rest] = world.browsers;
    const { broker } = world.browser().environment();
    for (const door of doorsFor(CODE)) void broker.claim(door, () => {}, new AbortController().signal);
    host.crash();
    expect(await world.until(allUnder(rest[0], rest))).toBeLessThan(7_500);
  });

  it('passes to the second heir when the host and the first go together', async () => {
    const world = await gameIn('playing');
    const [host, first, ...rest] = world.browsers;
    host.crash();
    first.crash();
    expect(await world.until(allUnder(rest[0], rest))).toBeLessThanOrEqual(12_000);
  });

  it('does not split the room when only the first heir loses the host', async () => {
    const world = await gameIn('playing');
    const [host, heir] = world.browsers;
    world.network.cut(host.machine, heir.machine);
    await world.run(120_000);
    expect(heir.connection).toMatchObject({ is: 'seeking', trouble: 'cut-off' });
    world.network.heal();
    await world.until(allUnder(host, world.browsers));
    expect(host.room.term).toBe(1);
  });

  it("lets a newcomer in by the same code while the dead host's id is still taken", async () => {
    const world = await gameIn('playing');
    const [host, ...rest] = world.browsers;
    host.crash();
    await world.until(allUnder(rest[0], rest));
    expect((await world.join({ code: CODE })).room.host).toBe(rest[0].id);
  });

  it('hands over to the one whom the host names, and the old host plays on', async () => {
    const world = await gameIn('playing');
    const before = holdings(world.browsers);
    await world.browsers[0].ask({ type: 'handOver', to: 4 });
    expect(await world.until(allUnder(world.browsers[3], world.browsers))).toBeLessThan(3_000);
    expect(holdings(world.browsers)).toEqual(before);
  });

  it('is not begun by a hand-over while the broker is down', async () => {
    const world = await gameIn('playing');
    world.network.setBroker('down');
    await world.run(100);
    expect(await world.browsers[0].ask({ type: 'handOver', to: 2 })).toBe('cannot-host');
    expect(world.connected).toHaveLength(5);
  });

  it('is not derailed by a member whose last view has absurd numbers', async () => {
    const world = await gameIn('playing');
    const [host, ...rest] = world.browsers;
    host.crash();
    const { guest } = rest[2].membership;
    guest.view = { ...guest.view, room: { ...guest.view.room, rev: 2 ** 40, term: 2 ** 40 } };
    await world.until(allUnder(rest[0], rest), 12_000);
    expect(rest[0].room.term).toBe(2);
  });

  it('waits for the friends of the first person to reopen a game', async () => {
    const world = await gameIn('playing', 2);
    for (const browser of world.browsers) browser.crash();
    await world.run(100_000);
    const guest = world.browsers[1].restart('reopen');
    await world.until(() => guest.hosts);
    expect(guest.game.stop).toBe('alone');
  });

  it('does not reopen a room that may still be going, out of reach', async () => {
    const world = await gameIn('playing');
    world.network.setBroker('down');
    const guest = world.browsers[1].restart('reopen');
    await world.run(60_000);
    expect(guest.connection).toMatchObject({ is: 'seeking', trouble: 'broker-down' });
  });

  it('puts phones last, and leaves out watchers and bots', async () => {
    const world = await World.lobby(1);
    for (const options of [{ phone: true }, { watching: true }, {}]) await world.join(options);
    await world.browsers[0].ask('addBot');
    expect(world.browsers[2].room.heirs).toEqual([1, 4, 2]);
  });

  it('keeps the lobby, the bans and the lock', async () => {
    const world = await World.lobby(5, { rules: { wild: true } });
    const [host, ...rest] = world.browsers;
    await host.ask({ type: 'remove', seat: rest.pop().id });
    await host.ask({ type: 'setPolicy', policy: { locked: true } });
    const { bans, policy, rules } = host.room;
    host.crash();
    await world.until(allUnder(rest[0], rest));
    expect(rest[2].room).toMatchObject({ bans, policy, rules });
  });

  it('asks the one who is left of two, and goes on with a click', async () => {
    const world = await gameIn('playing', 2);
    const [host, guest] = world.browsers;
    const before = holdings([guest]);
    host.crash();
    await world.run(60_000);
    expect(guest.connection).toEqual({ is: 'seeking', trouble: 'stranded', canHost: true });
    guest.membership.continueAlone();
    await world.until(() => guest.hosts, 3_000);
    expect(holdings([guest])).toEqual(before);
    await world.playTo('over');
  });

  it('goes on by itself if the one who is left of two waits for a restart', async () => {
    const world = await gameIn('playing', 2);
    const [host, guest] = world.browsers;
    const before = holdings(world.browsers);
    host.crash();
    await world.run(60_000);
    host.restart();
    await world.until(allUnder(guest, world.browsers), 12_000);
    expect(holdings(world.browsers)).toEqual(before);
  });

  it('restarts a game with bots by itself', async () => {
    const world = await World.game(1, { host: { offline: true } });
    const [host] = world.browsers;
    await world.playUntil(() => host.game.round.number === 3);
    const before = holdings([host]);
    host.restart();
    await world.until(() => host.hosts, 100);
    expect(holdings([host])).toEqual(before);
  });

  it('reopens a room the next day', async () => {
    const world = await gameIn('playing', 4);
    const { won } = world.browsers[0].game;
    for (const browser of world.browsers) browser.crash();
    await world.run(24 * 3_600_000);
    const [first, ...others] = world.browsers.toReversed();
    first.restart('reopen');
    await world.until(() => first.hosts);
    for (const browser of others) browser.restart('reopen');
    await world.until(allUnder(first, world.browsers));
    expect(others[0].game).toMatchObject({ won, stop: null });
    await world.playTo('over');
  });

  it('lets the larger of two rooms win, though its people joined after the split', async () => {
    const world = await World.lobby(2);
    const [old, heir] = world.browsers;
    world.network.isolate(old.machine);
    await world.until(() => heir.connection.trouble === 'stranded');
    heir.membership.continueAlone();
    await world.run(3_000);
    await world.join();
    await world.join();
    world.network.heal();
    await world.until(allUnder(heir, world.browsers));
    expect(old.room.members).toHaveLength(4);
  });

  it('does not give way to somebody who boasts of guests that are not theirs', async () => {
    const world = await World.game();
    const [host, , , guest] = world.browsers;
    await world.run(20_000);
    guest.crash();
    await world.run(10_000);
    const seated = [...host.room.members.map(({ key }) => key), 'a'.repeat(64), 'b'.repeat(64)];
    for (const options of [{ signer: guest.signer }, {}]) {
      const boaster = await new Stranger(world, options).introduce();
      await boaster.say({ t: 'rival', pass: boaster.pass, term: 99, seated, known: [], address: null });
      expect([host.hosts, host.room.term]).toEqual([true, 1]);
    }
  });

  it('works for a guest who paired without the broker, by pairing again', async () => {
    const world = await World.lobby(1, { host: { offline: true } });
    const pair = async (host, guest) => {
      const [near, far] = world.network.link(guest.process, host.process);
      host.pairing.putThroughCall(far);
      guest.pairing.putThroughDial(CODE, near);
      await world.until(() => guest.connected);
    };
    const [host] = world.browsers;
    const [one, other] = [0, 1].map(() => world.browser({ offline: true }).launch('join'));
    await pair(host, one);
    await pair(host, other);
    await host.ask('fillTable');
    await host.ask('start');
    await world.run(100);
    const { hand } = other.game;
    host.crash();
    await world.run(30_000);
    expect([one.connection.trouble, one.room.heirs]).toEqual(['unpaired', [1]]);
    one.membership.continueAlone();
    await world.until(() => one.hosts);
    await pair(one, other);
    expect([other.id, other.game.hand.length]).toEqual([3, hand.length]);
  });
});

it('an heir does not wait for a member who comes to it and is then told to update', async () => {
  const world = await World.game(4, { rules: { wild: true } });
  const [host, heir, , outdated] = world.browsers;
  const { network } = world;
  const link = network.link.bind(network);
  network.link = (caller, callee) => {
    const [near, far] = link(caller, callee);
    const send = near.send.bind(near);
    if (caller === outdated.process) near.send = (text) => send(text.replace('"wild",', ''));
    return [near, far];
  };
  host.membership.leave();
  await world.until(() => heir.hosts);
  await world.run(100);
  expect(outdated.connection).toEqual({ is: 'ended', why: 'update' });
  expect(heir.game.seats.map(({ presence }) => presence)).toEqual(['absent', 'present', 'present', 'absent']);
});

it('asks nobody to continue without the host when every link has a second of delay', async () => {
  const world = await World.lobby(4, { delay: () => 1_000 });
  const [host, ...rest] = world.browsers;
  for (const guest of rest) guest.onChange = () => expect(guest.connection.trouble).not.toBe('stranded');
  host.crash();
  await world.until(allUnder(rest[0], rest));
  expect(rest[0].room.term).toBe(2);
});

describe('a host is told that the trouble is its own', () => {
  it('when everybody falls silent at once, until somebody is back', async () => {
    const world = await gameIn('playing', 3);
    const [host] = world.browsers;
    world.network.isolate(host.machine);
    expect(await world.until(() => host.room.cutOff)).toBeLessThanOrEqual(6_000);
    world.network.heal();
    await world.until(() => world.connected.length === 3 && !host.room.cutOff);
  });

  it('but not when its guests go one after the other', async () => {
    const world = await gameIn('playing', 3);
    const [host, ...rest] = world.browsers;
    for (const guest of rest) {
      guest.crash();
      await world.run(10_000);
    }
    expect(host.room.cutOff).toBe(false);
  });
});

it.each([600_000, -600_000])('game time is steady when the host’s clock jumps by %i ms', async (jumpMs) => {
  const world = await World.game(4, { rules: { timeBoxMinutes: 10 } });
  const [host] = world.browsers;
  host.process.skewMs += jumpMs;
  await world.run(30_000);
  await world.playTo('verdict');
  expect(Math.abs(host.game.time - 30_000)).toBeLessThan(3_000);
});

it('a pick that was on its way to the old host counts under the new one', async () => {
  const world = await World.game(5, { judge: 2, rules: { turnAtOnce: true } });
  const [host, heir, judge] = world.browsers;
  await world.playTo('judging');
  const { table } = judge.game.stage;
  host.crash();
  await judge.ask({ type: 'pick', slot: 1 });
  await world.until(() => heir.game.stage.phase === 'verdict');
  expect(heir.game.stage).toMatchObject({ table, wins: [{ slot: 1 }] });
});
