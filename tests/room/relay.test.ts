import { describe, expect, it } from 'vitest';
import { BASIC } from '../../lib/game/rules.ts';
import { PUBLIC_RELAY } from '../../lib/link/servers.ts';
import { CODE, deckOf, OWN_RELAY, World } from '../support/world.ts';

const withRelay = { relay: OWN_RELAY };
const wayOf = ({ room, id }) =>
  room.members.find((member) => member.id === id).relayed ? 'relay' : 'direct';
const switchOn = (on = true) => ({ type: 'setPublicRelay', on });

/** Dana hosts. Sam and Priya are direct, Lee is behind a firewall and Noor has no WebRTC. */
async function mixedGame(options) {
  const world = await World.lobby(3, { ...withRelay, rules: { goal: 3 }, ...options });
  await world.join({ strict: true });
  await world.join({ webRtc: false });
  await world.browsers[0].ask('start');
  return world;
}

describe('direct comes first', () => {
  it('a guest who can connect directly never touches the relay', async () => {
    const world = await World.game(4, withRelay);
    await world.playTo('over');
    expect([...world.network.relay.visitors]).toEqual([world.browsers[0].machine]);
  });

  it('nobody touches one in a room that has none, whatever fails', async () => {
    const world = await World.game(3);
    await world.join({ strict: true });
    world.browsers[0].crash();
    await world.run(120_000);
    expect(world.network.relay.visitors.size).toBe(0);
  });

  it.each([
    ['no direct path opens', { strict: true }, 'up', [2_000, 4_000]],
    ['there is no WebRTC', { webRtc: false }, 'up', [0, 500]],
    ['the broker is down', {}, 'down', [0, 500]],
    ['the broker says nothing', {}, 'silent', [2_000, 4_000]],
  ])('the relay is used when %s', async (_, how, broker, [leastMs, mostMs]) => {
    const world = await World.lobby(1, withRelay);
    world.network.setBroker(broker);
    const guest = world.browser(how).launch('join');
    const tookMs = await world.until(() => guest.connected);
    expect([wayOf(guest), tookMs >= leastMs, tookMs < mostMs]).toEqual(['relay', true, true]);
  });

  it('a guest who has waited for the host goes in directly, though the relay finds it first', async () => {
    for (const minutes of [1, 2.1, 3.2, 4.3]) {
      const world = new World(withRelay);
      const [host, guest] = [world.browser(), world.browser().launch('join')];
      await world.run(minutes * 60_000);
      host.found(BASIC, deckOf(200, 80));
      await world.until(() => guest.connected);
      expect(wayOf(guest)).toBe('direct');
    }
  });

  it('those who were direct let go of the relay once nobody depends on it', async () => {
    const world = await mixedGame();
    const held = world.network.relay.topics.length;
    for (const browser of world.browsers.slice(3)) browser.membership.leave();
    await world.run(1_000);
    // Two topics to a socket: everybody and the door, and then the host and the door.
    expect([held, world.network.relay.topics.length]).toEqual([12, 4]);
    for (const browser of world.browsers) browser.membership.leave();
    await world.run(30_000);
    expect([world.clock.timers, world.network.ends.size]).toEqual([0, 0]);
  });
});

describe('a room of direct and relayed players', () => {
  it('plays to a winner, and everybody can see who is connected how', async () => {
    const world = await mixedGame();
    await world.playTo('over');
    for (const { room } of world.browsers)
      expect(room.members.map(({ relayed }) => Boolean(relayed))).toEqual([false, false, false, true, true]);
  });

  it.each(['crashes', 'leaves'])('keeps its hands and its ways when the host %s', async (how) => {
    const world = await mixedGame();
    const [host, ...rest] = world.browsers;
    await world.playTo('verdict');
    const holdings = () => rest.map(({ game }) => [game.won, game.hand]);
    const before = holdings();
    if (how === 'crashes') host.crash();
    else host.membership.leave();
    const tookMs = await world.until(() => rest.every(({ connected, room }) => connected && room.term === 2));
    expect([holdings(), rest.map(wayOf)]).toEqual([before, ['direct', 'direct', 'relay', 'relay']]);
    expect(tookMs).toBeLessThan(how === 'crashes' ? 12_000 : 3_000);
    await world.playTo('over');
  });

  it('can be hosted by somebody with no WebRTC, and is direct again after them', async () => {
    const world = await mixedGame();
    const [dana, sam, priya, , noor] = world.browsers;
    await dana.ask({ type: 'handOver', to: noor.id });
    await world.until(() => noor.hosts && world.connected.length === 5);
    expect([dana, sam, priya].map(wayOf)).toEqual(['relay', 'relay', 'relay']);
    noor.crash();
    await world.until(() => dana.hosts && world.connected.length === 4);
    expect([sam, priya].map(wayOf)).toEqual(['direct', 'direct']);
  });

  it('takes a relayed guest back after a restart, and by the new code if that has changed', async () => {
    const world = await mixedGame();
    const [host, , , , noor] = world.browsers;
    const { hand } = noor.game;
    noor.restart();
    await world.until(() => noor.connected, 5_000);
    noor.crash();
    await host.ask('changeCode');
    noor.launch('join', { code: host.room.code, view: noor.view });
    await world.until(() => noor.connected, 5_000);
    expect([noor.game.hand, noor.room.code]).toEqual([hand, host.room.code]);
  });

  it('still knows how somebody is connected, and what they read, once they have been given another’s seat', async () => {
    const world = await mixedGame();
    const [host, , owner, , noor] = world.browsers;
    noor.membership.setLanguage('de');
    owner.crash();
    await world.run(30_000);
    await host.ask({ type: 'giveSeat', seat: owner.id, to: noor.id });
    expect(host.room.members[2]).toMatchObject({ relayed: true, canRelay: true, language: 'de' });
  });

  it.each(['down', 'silent'])(
    'goes on while the relay is %s, and is whole again soon after',
    async (state) => {
      const world = await mixedGame();
      world.network.relay.setState(state);
      await world.run(60_000);
      expect(world.connected).toHaveLength(3);
      world.network.relay.setState('up');
      await world.until(() => world.connected.length === 5, 30_000);
    },
  );

  it('changes host though somebody who was removed answers first at every id that they knew', async () => {
    const world = await World.game(5, withRelay);
    const [host, heir, , , removed] = world.browsers;
    const known = host.room.members.map(({ address }) => `door ${CODE}${address}`);
    await host.ask({ type: 'remove', seat: removed.id });
    await host.ask('changeCode');
    const { relay } = removed.environment();
    for (const id of known)
      void relay.at(OWN_RELAY).claim(id, (link) => link.close(), new AbortController().signal);
    await world.run(1_000);
    world.network.setBroker('down');
    host.crash();
    await world.until(() => heir.hosts && world.connected.length === 3, 15_000);
  });

  it('mends a split with no broker at all', async () => {
    const world = await World.game(4, { ...withRelay, rules: { goal: 9 } });
    const [dana, sam] = world.browsers;
    world.network.setBroker('down');
    dana.process.freeze();
    await world.until(() => sam.hosts);
    dana.process.thaw();
    await world.until(
      () => world.connected.length === 4 && world.browsers.filter(({ hosts }) => hosts).length === 1,
      60_000,
    );
  });

  it('gets a deck of 700 kB to 19 relayed guests over an uplink of 50 kB/s, and drops nobody', async () => {
    const world = await World.lobby(1, withRelay);
    const [host] = world.browsers;
    for (let guests = 0; guests < 19; guests++) await world.join({ webRtc: false });
    world.network.throttle(host.machine, 50_000);
    const ref = host.decks.put(deckOf(6_000, 1_000, 'x'.repeat(60)), { kind: 'own', id: 'big' });
    await host.ask({ type: 'setDecks', decks: [ref] });
    await world.until(
      () => world.browsers.every(({ membership }) => membership.guest.library?.red.length === 6_000),
      600_000,
    );
    expect([ref.size > 600_000, host.trace.filter(({ is }) => is === 'lost')]).toEqual([true, []]);
  });
});

describe('the public relay', () => {
  it('is suggested to a host whom a friend could not reach, and to no other', async () => {
    const world = await World.lobby(3);
    const [host, guest] = world.browsers;
    await world.run(30_000);
    expect(host.room.missedCall).toBe(false);
    expect((await world.join({ strict: true })).connection).toEqual({ is: 'ended', why: 'blocked' });
    expect([host.room.missedCall, guest.room.missedCall]).toEqual([true, false]);
    await host.ask(switchOn());
    expect([host.room.missedCall, guest.room.relay]).toEqual([false, PUBLIC_RELAY]);
  });

  it.each([
    [{ strict: true }, 'blocked'],
    [{ webRtc: false }, 'at-relay'],
  ])('lets in a guest (%o) who waits there until the host switches it on', async (how, stage) => {
    const world = await World.lobby(2);
    const guest = world.browser({ ...how, relay: PUBLIC_RELAY }).launch('join');
    await world.run(90_000);
    expect(guest.connection).toEqual({ is: 'joining', stage });
    await world.browsers[0].ask(switchOn());
    await world.until(() => guest.connected, 25_000);
  });

  it('is the only way for a guest with no WebRTC, who is told so at once', async () => {
    const world = await World.lobby(1);
    expect((await world.join({ webRtc: false })).connection).toEqual({ is: 'ended', why: 'broker-down' });
  });

  it('stays on under the next host, though that one was never invited to it', async () => {
    const world = await World.game(3);
    const [host, heir] = world.browsers;
    await host.ask(switchOn());
    const late = await world.join({ webRtc: false, relay: PUBLIC_RELAY });
    host.crash();
    await world.until(() => heir.hosts && late.connected && late.room.term === 2, 15_000);
    expect((await world.join({ webRtc: false, relay: PUBLIC_RELAY })).connected).toBe(true);
  });

  it('is used by a member who had agreed to it, and was cut off before the host switched it on', async () => {
    const world = await World.lobby(2);
    const [host] = world.browsers;
    const guest = await world.join({ relay: PUBLIC_RELAY });
    world.network.strict.add(guest.machine);
    world.network.snapLinks(guest.machine);
    await world.until(() => guest.connection.isBlocked && host.room.missedCall);
    await host.ask(switchOn());
    await world.until(() => guest.connected, 25_000);
  });

  it('is only the host’s to switch, and not off under somebody’s feet', async () => {
    const world = await World.lobby(2);
    const [host, guest] = world.browsers;
    expect([await guest.ask(switchOn()), await host.ask(switchOn())]).toEqual(['not-host', undefined]);
    const relayed = await world.join({ webRtc: false, relay: PUBLIC_RELAY });
    expect(await host.ask(switchOn(false))).toBe('relay-in-use');
    relayed.membership.leave();
    await world.run(100);
    expect(await host.ask(switchOn(false))).toBeUndefined();
    await world.run(1_000);
    expect(world.network.relay.topics).toEqual([]);
  });
});

it('a member uses no relay that it was not told of, and stands behind the heirs who can', async () => {
  const world = await World.lobby(1, withRelay);
  const untold = await world.join({ relay: null });
  const [relayed, phone, direct] = [
    await world.join({ strict: true }),
    await world.join({ phone: true }),
    await world.join(),
  ];
  expect(direct.room.heirs).toEqual([world.browsers[0], direct, relayed, phone, untold].map(({ id }) => id));
  expect(await world.browsers[0].ask({ type: 'handOver', to: untold.id })).toBe('cannot-host');
  expect(world.network.relay.visitors).not.toContain(untold.machine);
});
