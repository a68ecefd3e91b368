import { describe, expect, it } from 'vitest';
import { hashOf } from '../../lib/core/hash.ts';
import { BASIC } from '../../lib/game/rules.ts';
import { doorsFor } from '../../lib/room/doors.ts';
import { signerFrom } from '../../lib/room/signer.ts';
import { obstacleIn } from '../../lib/room/start-check.ts';
import { Stranger } from '../support/stranger.ts';
import { range } from '../support/table.ts';
import { CODE, deckOf, World } from '../support/world.ts';

const WAITING = { is: 'joining', stage: 'waiting' };
const ended = (why) => ({ is: 'ended', why });

describe('joining', () => {
  it('puts everybody in one lobby, with real keys, and they play to a winner', async () => {
    const signer = (number) => signerFrom(hashOf(number).padEnd(64, '0'));
    const world = await World.lobby(1, { host: { signer: signer(0) } });
    for (const number of [1, 2, 3]) await world.join({ signer: signer(number) });
    await world.browsers[0].ask('start');
    await world.playTo('over');
    for (const { room, game } of world.browsers) {
      expect(room.members.map(({ name }) => name)).toEqual(['Dana', 'Sam', 'Priya', 'Lee']);
      expect(room.tally).toEqual({ [game.stage.winners[0]]: 1 });
    }
  });

  it('shows the broker nothing of the code', async () => {
    const { network } = await World.lobby(2);
    expect(network.ids).toContain(doorsFor(CODE)[0]);
    expect(network.ids.join().toUpperCase()).not.toContain(CODE.slice(0, 4));
  });

  it('tells a wrong code, a locked room, a full room and a blocked path apart, and a second try works', async () => {
    const world = await World.lobby(20);
    const [host] = world.browsers;
    const mistyped = world.browser().launch('join', { code: 'K7QM4XR9' });
    await world.run(10_000);
    expect(mistyped.connection).toEqual(WAITING);
    expect((await world.join()).connection).toEqual(ended('seats-full'));
    await host.ask({ type: 'setPolicy', policy: { locked: true } });
    expect((await world.join({ watching: true })).connection).toEqual(ended('locked'));
    await host.ask({ type: 'setPolicy', policy: { locked: false } });
    world.network.cut(`m${world.browsers.length + 1}`, 'm1');
    const blocked = await world.join({ watching: true });
    expect(blocked.connection).toEqual(ended('blocked'));
    world.network.heal();
    blocked.restart();
    await world.until(() => blocked.connected);
    expect(host.room.members).toHaveLength(21);
  });

  describe('before the host', () => {
    async function early() {
      const world = new World({});
      const [host, guest] = [world.browser(), world.browser()];
      const stages = new Set();
      guest.onChange = () => stages.add(guest.connection.stage);
      guest.launch('join');
      stages.add(guest.connection.stage);
      await world.until(() => guest.connection.stage === 'waiting');
      return { world, host, guest, stages };
    }

    it('waits for a host who comes hours later, and says how far it has got', async () => {
      const { world, host, guest, stages } = await early();
      await world.run(2 * 3_600_000);
      expect(guest.connection).toEqual(WAITING);
      host.found(BASIC, deckOf(200, 80));
      expect(await world.until(() => guest.connected)).toBeLessThan(20_000);
      expect([...stages]).toEqual(['calling', 'looking', 'waiting', 'entering', undefined]);
    });

    it('goes on waiting after the broker was lost for a while', async () => {
      const { world, host, guest } = await early();
      world.network.setBroker('down');
      await world.run(120_000);
      expect(guest.connection).toEqual({ is: 'joining', stage: 'unreachable' });
      world.network.setBroker('up');
      host.found(BASIC, deckOf(200, 80));
      await world.until(() => guest.connected);
    });

    it('stops waiting for a host who has come but cannot be reached', async () => {
      const { world, host, guest } = await early();
      world.network.cut(guest.machine, host.machine);
      host.found(BASIC, deckOf(200, 80));
      await world.until(() => guest.connection.is === 'ended');
      expect(guest.connection).toEqual(ended('blocked'));
    });
  });

  it('turns away the thirteenth watcher', async () => {
    const world = await World.lobby(1);
    for (const _ of range(12)) await world.join({ watching: true });
    expect((await world.join({ watching: true })).connection).toEqual(ended('watchers-full'));
  });

  it("gives a person a bot's seat when the table is full", async () => {
    const world = await World.lobby(1);
    const [host] = world.browsers;
    for (const _ of range(19)) await host.ask('addBot');
    expect(await host.ask('addBot')).toBe('seats-full');
    expect((await world.join()).room.bots).toHaveLength(18);
  });

  it.each([
    ['down', 'unreachable'],
    ['silent', 'slow'],
  ])('says within 10 s that the broker is %s, and a running game goes on', async (state, stage) => {
    const world = await World.game();
    world.network.setBroker(state);
    const late = world.browser().launch('join');
    expect(await world.until(() => late.connection.stage === stage)).toBeLessThan(10_000);
    expect(world.browsers[0].room.door).toBe('down');
    await world.playTo('over');
    world.network.setBroker('up');
    await world.until(() => world.browsers[0].room.door === 'open', 20_000);
    await world.until(() => late.connected, 20_000);
  });

  it('still works in a lobby that has been idle for ten minutes', async () => {
    const world = await World.lobby(2);
    await world.run(600_000);
    expect((await world.join()).room.members.map(({ status }) => status)).toEqual(['here', 'here', 'here']);
  });

  it('lets the twentieth player into a game with a large custom deck, showing progress', async () => {
    const world = await World.game(19, {
      deck: deckOf(4000, 1000, 'A quip of an ordinary length, with a 🍎 in it.'),
    });
    const late = world.browser();
    const progress = [];
    late.onChange = () => progress.push(late.membership.guest.fetch.progress);
    late.launch('join');
    await world.until(() => late.membership.guest.library);
    expect(late.membership.guest.library.red).toHaveLength(4000);
    expect(new Set(progress).size).toBeGreaterThan(20);
    expect([late.game.hand.length, world.connected.length]).toEqual([5, 20]);
  });

  it('carries a deck on from where a link broke, and does not send it to one who has it', async () => {
    const world = await World.lobby(1, { deck: deckOf(9000, 1000, 'x'.repeat(60)) });
    const pieces = [];
    world.network.tap = (_from, _to, data) => data.includes('"piece"') && pieces.push(JSON.parse(data).from);
    const guest = world.browser().launch('join');
    await world.until(() => guest.membership.guest.fetch.progress > 0.5);
    world.network.snapLinks(guest.machine);
    await world.until(() => guest.membership.guest.library);
    expect(pieces.filter((from) => from === 0)).toHaveLength(1);
    pieces.length = 0;
    guest.restart();
    await world.until(() => guest.connected && guest.membership.guest.library);
    expect(pieces).toEqual([]);
  });

  it('tells somebody who lacks a rule in force to update, and lets in a newer release', async () => {
    const world = await World.lobby(1, { rules: { wild: true } });
    const helloWith = async (patch) => {
      const stranger = await new Stranger(world).dial();
      const { link } = stranger;
      const send = link.send.bind(link);
      link.send = (text) =>
        send(text.includes('"hello"') ? JSON.stringify({ ...JSON.parse(text), ...patch }) : text);
      stranger.dial = async () => stranger;
      return stranger.join();
    };
    expect((await helloWith({ features: ['race'] })).lost).toBe('update');
    const newer = await helloWith({ version: 7, features: ['wild', 'juggling'], more: 1 });
    await newer.say({ t: 'wave', id: 7 });
    await newer.say({ t: 'ask', id: 'a', round: 0, request: { type: 'juggle' } });
    expect([newer.lost, newer.heard.at(-1)]).toEqual([
      undefined,
      { t: 'done', id: 'a', refusal: 'not-allowed' },
    ]);
  });
});

describe('the lobby', () => {
  it('refuses to start with two people and a bot, clashing rules or too few cards, and counts what is missing', async () => {
    const world = await World.lobby(2, { deck: deckOf(26, 13) });
    const [host, guest] = world.browsers;
    await host.ask('addBot');
    expect(await host.ask('start')).toBe('too-few-seats');
    await host.ask('addBot');
    await host.ask({ type: 'setRules', rules: { race: true, potpourri: true } });
    expect(await host.ask('start')).toBe('rules-clash');
    await host.ask({ type: 'setRules', rules: { race: false, handSize: 7, goal: 5 } });
    expect(await host.ask('start')).toBe('too-few-cards');
    expect(obstacleIn(guest.room)).toEqual({ kind: 'too-few-cards', red: 2, green: 4 });
    expect(guest.game).toBeNull();
  });

  it('lets players add cards for this room, if the host allows it', async () => {
    const world = await World.lobby(3);
    const [host, guest, other] = world.browsers;
    const add = (title) => guest.ask({ type: 'addCard', pile: 'red', card: { title, note: '' } });
    expect([await add("Sam's Van"), await add('SAM’S VAN')]).toEqual([undefined, 'card-exists']);
    expect(other.membership.guest.library.red.at(-1).title).toBe("Sam's Van");
    await host.ask({ type: 'setPolicy', policy: { openDeck: false } });
    expect(await add('Another')).toBe('deck-closed');
  });

  it('takes 24 decks and added cards besides, but not 25', async () => {
    const world = await World.lobby(2);
    const [host, guest] = world.browsers;
    const copies = (count) => ({ type: 'setDecks', decks: Array(count).fill(host.room.decks[0]) });
    expect([await host.ask(copies(25)), await host.ask(copies(24))]).toEqual(['deck-full', undefined]);
    await guest.ask({ type: 'addCard', pile: 'red', card: { title: 'One more', note: '' } });
    expect([guest.connected, guest.room.decks.length]).toEqual([true, 25]);
  });

  it('follows a changed code, and a member who was away needs no code', async () => {
    const world = await World.lobby(2);
    const [host, guest] = world.browsers;
    guest.crash();
    await host.ask('changeCode');
    const outdated = world.browser().launch('join', { triesOnce: true });
    await world.until(() => outdated.connection.is === 'ended');
    expect(outdated.connection).toEqual(ended('absent'));
    expect((await world.join({ code: host.room.code })).connected).toBe(true);
    guest.restart();
    await world.until(() => guest.connected);
    expect(guest.room.code).toBe(host.room.code);
  });

  it('plays a whole game with bots and no network', async () => {
    const world = await World.game(1, { host: { offline: true } });
    await world.playTo('over');
    expect([world.browsers[0].room.door, world.network.ids]).toEqual(['none', []]);
  });

  it('closes when nobody has done anything for an hour, leaving no timer behind', async () => {
    const world = await World.lobby(2);
    await world.run(3_601_000);
    expect(world.browsers.map(({ connection }) => connection)).toEqual([ended('idle'), ended('idle')]);
    expect([world.clock.timers, world.network.ids, world.network.ends.size]).toEqual([0, [], 0]);
  });
});
