import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { changedFields } from '../../lib/core/json.ts';
import { parseMessage } from '../../lib/room/wire/protocol.ts';
import { abridgeStage, applyUpdate } from '../../lib/room/wire/update.ts';
import { World } from '../support/world.ts';

const SEEDED = { seed: 3, numRuns: 2000 };
const traffic = new Set();
const views = [];

beforeAll(async () => {
  const world = await World.lobby(1);
  world.network.tap = (_from, _to, text) => traffic.add(text);
  for (let guests = 0; guests < 3; guests++) await world.join();
  const [host, guest] = world.browsers;
  guest.onChange = () => views.push(guest.view);
  await host.ask('start');
  await world.playTo('verdict');
  host.crash();
  await world.until(() => guest.hosts);
  await world.playTo('over');
  await guest.ask('toLobby');
});

/** Puts `value` in place of the nth value, at any depth. */
function mutated(text, nth, value) {
  let count = 0;
  JSON.parse(text, (_, old) => {
    count++;
    return old;
  });
  let left = nth % count;
  return JSON.stringify(JSON.parse(text, (_, old) => (left-- === 0 ? value : old)));
}

/** Whatever is accepted must be in its final form: parsing it again changes nothing. */
function expectSound(data) {
  const message = parseMessage(data);
  if (!message) return;
  expect(parseMessage(JSON.stringify(message))).toEqual(JSON.parse(JSON.stringify(message)));
  const view = message.t === 'view' && applyUpdate(views[5], message);
  if (view) expect(applyUpdate(undefined, { t: 'view', ...view })).toEqual(view);
}

describe('the message parser', () => {
  it('accepts all that a real game sends', () => {
    expect(traffic.size).toBeGreaterThan(100);
    for (const text of traffic) expect(parseMessage(text)).toEqual(JSON.parse(text));
  });

  it('refuses arbitrary bytes, as bytes or as text', () => {
    const refuses = (bytes) =>
      [bytes, bytes.buffer, new TextDecoder().decode(bytes)].every((data) => !parseMessage(data));
    fc.assert(fc.property(fc.uint8Array({ maxLength: 300 }), refuses), SEEDED);
  });

  it('survives valid messages with any value put anywhere', () => {
    const cases = fc.property(fc.constantFrom(...traffic), fc.nat(), fc.jsonValue(), (text, nth, value) =>
      expectSound(mutated(text, nth, value)),
    );
    fc.assert(cases, SEEDED);
  });

  it('survives valid messages with characters cut out or put in', () => {
    const cases = fc.property(
      fc.constantFrom(...traffic),
      fc.nat(),
      fc.nat(3),
      fc.string(),
      (text, at, cut, put) =>
        expectSound(text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut)),
    );
    fc.assert(cases, SEEDED);
  });

  it('is not fooled by deep nesting or by __proto__', () => {
    expect(parseMessage(`{"t":"view","room":{"code":${'['.repeat(30_000)}${']'.repeat(30_000)}}}`)?.t).toBe(
      'view',
    );
    const update = parseMessage('{"t":"view","room":{"__proto__":{"you":9},"tally":{"__proto__":1}}}');
    expect(applyUpdate(views[5], update)?.room.you).not.toBe(9);
    expect({}.you).toBeUndefined();
  });
});

describe('an update', () => {
  it('turns any view into any other', () => {
    const pairs = fc.property(fc.constantFrom(...views), fc.constantFrom(...views), (before, after) => {
      const room = changedFields(before.room, after.room);
      const game = after.game && abridgeStage(changedFields(before.game, after.game), before.game?.stage);
      expect(applyUpdate(before, parseMessage(JSON.stringify({ t: 'view', room, game })))).toEqual(after);
    });
    fc.assert(pairs, { ...SEEDED, numRuns: 300 });
  });

  it('is refused if a section is bad, or if it begins a view or a game and leaves one out', () => {
    const { room, game } = views.find((view) => view.game);
    const { hand: _, ...handless } = game;
    expect([
      applyUpdate({ room, game }, { game: { hand: null } }),
      applyUpdate({ room, game }, { room: { members: [{}] } }),
      applyUpdate({ room, game: null }, { game: handless }),
      applyUpdate(undefined, { room }),
      applyUpdate(undefined, { room: { rev: 1 }, game }),
    ]).toEqual(Array(5).fill(undefined));
  });

  it("holds only what changed: another's play is two sections, and a refused one is none", async () => {
    const world = await World.game();
    const [, player, onlooker] = world.browsers;
    const sent = [];
    world.network.tap = (_from, to, text) =>
      to === onlooker.machine && text.includes('view') && sent.push(JSON.parse(text));
    await player.playFirst();
    await player.playFirst();
    expect(sent.map(({ room, game }) => Object.keys({ ...room, ...game }))).toEqual([
      ['rev', 'stage', 'awaited', 'time'],
    ]);
    expect(sent[0].game.stage).toEqual({ played: [player.id] });
  });

  it('holds the whole stage when a field of it has gone', () => {
    const { stage } = views.findLast((view) => view.game?.stage.phase === 'verdict').game;
    const after = { stage: { ...stage, called: undefined } };
    expect(abridgeStage(after, { ...stage, called: [2] })).toEqual(after);
  });
});

it('a latecomer gets the earlier rounds on asking, and without asking when the game ends', async () => {
  const world = await World.game(4, { rules: { goal: 12 } });
  await world.playUntil(() => world.browsers[0].game.round.number === 13);
  const [curious, other] = [await world.join(), await world.join()];
  curious.membership.guest.recall();
  await world.run(100);
  expect([curious.rounds.length, other.rounds.length]).toEqual([12, 0]);
  await world.playTo('over');
  await world.run(100);
  expect(other.rounds).toEqual(world.browsers[0].rounds);
});

it('an arrival in a full room costs each guest a few hundred bytes, not the whole list', async () => {
  const world = await World.lobby(19);
  const [host, guest] = world.browsers;
  let sent = 0;
  world.network.tap = (_, to, text) => {
    if (to === guest.machine) sent += text.length;
  };
  await world.join();
  expect(guest.room.members).toEqual(host.room.members);
  expect(sent).toBeLessThan(500);
});

it('a host says that it hosts along with its proof, without waiting for the guest’s', async () => {
  const world = await World.lobby(1, { delay: () => 100 });
  const saidAt = {};
  world.network.tap = (from, _, text) => {
    if (from === world.browsers[0].machine) saidAt[JSON.parse(text).t] = world.clock.now();
  };
  await world.join();
  expect(saidAt.standing - saidAt.proof).toBe(0);
});
