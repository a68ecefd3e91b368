import { describe, expect, it } from 'vitest';
import { hashOf } from '../../lib/core/hash.ts';
import { signerFrom } from '../../lib/room/signer.ts';
import { handshake } from '../../lib/room/wire/handshake.ts';
import { Stranger } from '../support/stranger.ts';
import { range } from '../support/table.ts';
import { deckOf, World } from '../support/world.ts';

const still = ({ game: { time, ...rest } }) => rest;

describe('a request', () => {
  it('that is illegal or stale is refused by name, and the game is untouched', async () => {
    const world = await World.game();
    const [host, guest, other] = world.browsers;
    const before = world.browsers.map(still);
    expect(await guest.ask({ type: 'play', card: other.game.hand[0] })).toBe('no-such-card');
    expect(await guest.ask({ type: 'play', card: guest.game.hand[0] }, 0)).toBe('stale');
    expect(await host.ask({ type: 'skip', seat: 2 }, 0)).toBe('stale');
    expect(await guest.ask({ type: 'pick', slot: 0 })).toBe('not-judge');
    expect(world.browsers.map(still)).toEqual(before);
  });

  it('cannot be made for another seat, or as the host', async () => {
    const world = await World.game();
    const [, guest, other] = world.browsers;
    expect(await guest.ask({ type: 'play', card: other.game.hand[0], seat: other.id })).toBe('no-such-card');
    for (const type of ['end', 'changeCode', 'skip', 'remove', 'handOver', 'addBot']) {
      expect(await guest.ask({ type, seat: other.id, to: guest.id })).toBe('not-host');
    }
  });

  it('from a watcher cannot stop the table', async () => {
    const watcher = await (await World.game()).join({ watching: true });
    expect([await watcher.ask('pause'), watcher.game.hand]).toEqual(['watching', []]);
  });
});

describe('a removed player', () => {
  it('is told so, and cannot walk back in with the old key or a new one', async () => {
    const world = await World.game(5);
    const [host, guest, other] = world.browsers;
    await host.ask({ type: 'remove', seat: guest.id });
    expect(guest.connection.why).toBe('removed');
    expect((await world.join({ signer: guest.signer })).connection.why).toBe('removed');

    const disguised = await world.join({ name: 'Not Sam' });
    expect([disguised.connection.is, disguised.view, other.room.knocks]).toEqual(['knocking', undefined, []]);
    await host.ask({ type: 'admit', key: host.room.knocks[0].key, welcome: false });
    expect(disguised.connection.why).toBe('declined');

    const friend = await world.join();
    await host.ask({ type: 'admit', key: host.room.knocks[0].key, welcome: true });
    expect([friend.connected, host.room.knocks]).toEqual([true, []]);
  });
});

describe("a guest's link is dropped, alone and with the reason,", () => {
  const flood = async (stranger) => {
    for (const _ of range(400)) stranger.link.send('{"t":"ping"}');
    await stranger.world.run(100);
  };

  it.each([
    ['malformed', 'text that is no JSON', (stranger) => stranger.say('{"t":')],
    ['malformed', 'an unknown kind', (stranger) => stranger.say({ t: 'deal-me-aces' })],
    [
      'malformed',
      'a wrong field',
      (stranger) => stranger.say({ t: 'ask', id: 'a', round: 1, request: { type: 'play' } }),
    ],
    [
      'malformed',
      "a host's message",
      (stranger) => stranger.say({ t: 'move', address: null, dropped: true }),
    ],
    ['malformed', 'an oversized message', (stranger) => stranger.say({ t: 'ping', pad: 'x'.repeat(80_000) })],
    ['flooding', 'a flood', flood],
  ])('%s, for %s', async (why, _, misbehave) => {
    const world = await World.game();
    const stranger = await new Stranger(world).join();
    const before = world.browsers.map(still);
    await misbehave(stranger);
    expect([stranger.lost, world.connected.length]).toEqual([why, 4]);
    expect(world.browsers.map(still)).toEqual(before);
  });

  it.each([
    ['malformed', { name: '' }],
    ['malformed', { name: 'x'.repeat(25) }],
    ['wrong-code', { pass: hashOf('a guess') }],
  ])('%s, for joining with %o', async (why, join) => {
    const world = await World.lobby(1);
    expect((await new Stranger(world).join(join)).lost).toBe(why);
    expect(world.browsers[0].room.members).toHaveLength(1);
  });
});

describe('the host', () => {
  it('closes a link that never introduces itself, though it pings', async () => {
    const world = await World.lobby(1);
    const mute = await new Stranger(world).dial();
    const coy = await new Stranger(world).introduce();
    for (const _ of range(110)) await mute.say({ t: 'ping' });
    expect([mute.link.far.open, coy.lost]).toEqual([false, 'dropped']);
  });

  it("gives no seat to somebody who shows another's key", async () => {
    const world = await World.lobby(1, { host: { signer: signerFrom('1'.repeat(64)) } });
    const guest = await world.join({ signer: signerFrom('2'.repeat(64)) });
    const impostor = new Stranger(world, {
      signer: { ...signerFrom('3'.repeat(64)), key: guest.signer.key },
    });
    await impostor.join();
    // It hears what anybody who dials is told, and no more.
    const standing = { t: 'standing', as: 'host', pass: expect.any(String), stint: expect.any(String) };
    expect([impostor.lost, impostor.heard, guest.connected]).toEqual(['malformed', [standing], true]);
  });

  it('learns nothing from a handshake that would pass on another link', async () => {
    const world = new World();
    const [one, other] = ['1', '2'].map((digit) => world.browser({ signer: signerFrom(digit.repeat(64)) }));
    const [here, there] = [one.environment(), other.environment()];
    const relay = world.network.launch('relay');
    const [near, inward] = world.network.link(one.process, relay);
    const [outward, far] = world.network.link(relay, other.process);
    inward.listen({ data: (text) => outward.send(text), closed() {} });
    outward.listen({ data: (text) => inward.send(text), closed() {} });
    const { signal } = new AbortController();
    const peers = Promise.all([
      handshake(near, 'caller', here, signal),
      handshake(far, 'callee', there, signal),
    ]);
    await world.run(1_000);
    expect(await peers).toEqual([undefined, undefined]);
  });

  it('is not held up by a guest who takes nothing in, and queues only so much for it', async () => {
    const world = await World.game(4, { deck: deckOf(5000, 100, 'x'.repeat(100)) });
    const slow = await new Stranger(world).join({ watching: true });
    world.network.cut('m1', slow.browser.machine);
    const want = { t: 'want', hash: world.browsers[0].room.decks[0].hash, from: 0 };
    for (const _ of range(30)) await slow.say(want);
    expect([slow.link.far.open, slow.link.far.queued < 1_100_000]).toEqual([false, true]);
    await world.browsers[1].playFirst();
    expect(world.browsers[2].game.stage.played).toEqual([2]);
  });

  it('keeps names and cards plain', async () => {
    const world = await World.lobby(1);
    await new Stranger(world).join({ name: '\u202e<b>=1+1</b>\n\u0007' });
    expect(world.browsers[0].room.members[1].name).toBe('<b>=1+1</b>');
  });
});

describe('a guest drops a host', () => {
  it.each([
    ['a broken view', { t: 'view', room: { code: 7 } }],
    ['text that is no JSON', '<html>'],
    ["a guest's message", { t: 'address', address: null }],
  ])('that sends %s, and gives up after a few tries', async (_, message) => {
    const world = new World();
    const impostor = await new Stranger(world).poseAsHost();
    const guest = world.browser().launch('join');
    for (const _ of range(5)) {
      await world.until(() => impostor.heard.pop()?.t === 'join');
      expect((await impostor.say(message)).lost).toBe('malformed');
    }
    expect([guest.connection.why, guest.view]).toEqual(['blocked', undefined]);
  });

  it('that floods it', async () => {
    const world = new World();
    const impostor = await new Stranger(world).poseAsHost();
    world.browser().launch('join');
    await world.until(() => impostor.heard.length > 0);
    for (const _ of range(6000)) impostor.link.send('{"t":"ping"}');
    await world.run(100);
    expect(impostor.lost).toBe('flooding');
  });
});

describe('reactions and nudges', () => {
  it('reach everyone without a name, only for turned cards, and only so often', async () => {
    const world = await World.game();
    const [host, guest, other] = world.browsers;
    const [card] = guest.game.hand;
    await guest.playFirst();
    await world.playTo('judging');
    const sent = [];
    world.network.tap = (_from, to, data) =>
      to === other.machine && data.includes('react') && sent.push(JSON.parse(data));
    const react = async (times) => {
      for (const _ of range(times)) guest.membership.guest.tell({ t: 'react', round: 1, card, emoji: 1 });
      await world.run(50);
    };
    await react(1);
    await host.ask('turnAll');
    await react(20);
    expect(sent).toEqual(Array(5).fill({ t: 'react', round: 1, card, emoji: 1 }));
    expect(other.membership.guest.history.cheers.counts).toEqual({ [card]: [0, 5, 0, 0, 0] });
  });

  it('reach only somebody who is awaited, and not twice running', async () => {
    const world = await World.game();
    const [judge, guest, other] = world.browsers;
    for (const seat of [1, 3, 3]) guest.membership.guest.tell({ t: 'nudge', seat });
    await world.run(50);
    expect([judge.events, other.events]).toEqual([[], [{ kind: 'nudged', by: 2 }]]);
  });
});
