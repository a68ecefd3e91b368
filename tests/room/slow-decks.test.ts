import { describe, expect, it } from 'vitest';
import { headOf } from '../../lib/room/lineage/lineage.ts';
import { cardsOf, NAME, write } from '../support/group.ts';
import { range } from '../support/table.ts';
import { deckOf, World } from '../support/world.ts';

const BIG = deckOf(5_000, 600, 'x'.repeat(100));
const hasDeck = ({ membership }) => membership.guest.library !== undefined;

/** A lobby whose guests have just begun to get a deck of 700 kB. */
async function sending(guests, bytesPerSecond = 50_000) {
  const world = await World.lobby(guests + 1, { deck: deckOf(200, 80) });
  const [host, ...rest] = world.browsers;
  world.network.throttle(host.machine, bytesPerSecond);
  await host.ask({ type: 'setDecks', decks: [host.decks.put(BIG, { kind: 'own', id: 'big' })] });
  await world.run(3_000);
  expect(host.room.decks[0].size).toBeGreaterThan(700_000);
  return { world, host, rest };
}

it('a deck of 700 kB reaches 19 guests over an uplink of 50 kB/s, and no link is given up', async () => {
  const { world, host, rest } = await sending(19);
  for (const guest of rest) guest.onChange = () => expect(guest.connection.is).toBe('connected');
  const leastMs = (1_000 * 19 * host.room.decks[0].size) / 50_000;
  expect(await world.until(() => rest.every(hasDeck), 600_000)).toBeLessThan(1.5 * leastMs);
});

it('the lobby stays live for a guest who is getting a deck', async () => {
  const { world, host, rest } = await sending(19);
  await world.run(20_000);
  await host.ask({ type: 'setRules', rules: { goal: 3 } });
  expect(await world.until(() => rest.every(({ room }) => room.rules.goal === 3))).toBeLessThan(5_000);
});

describe('Start', () => {
  it('waits for those who lack the deck, with their progress, and then deals by itself', async () => {
    const { world, host, rest } = await sending(3);
    const progress = new Set();
    host.onChange = () => progress.add(host.room.loading[rest[0].id]);
    for (const _ of range(2)) await host.ask('start');
    expect([host.game, host.room.starting]).toEqual([null, true]);
    await world.until(() => host.game);
    expect([rest.every(hasDeck), progress.size > 8, host.game.awaited.length > 0]).toEqual([
      true,
      true,
      true,
    ]);
  });

  it('can be called off', async () => {
    const { world, host, rest } = await sending(3);
    await host.ask('start');
    await host.ask({ type: 'stopWaiting', start: false });
    await world.until(() => rest.every(hasDeck));
    await world.run(1_000);
    expect([host.game, await host.ask({ type: 'stopWaiting', start: true })]).toEqual([null, 'not-now']);
  });

  it('can go ahead without them: they are not awaited, and join in when they have it', async () => {
    const world = await World.lobby(3, { deck: BIG, rules: { goal: 12 } });
    const [host] = world.browsers;
    await world.until(() => world.browsers.every(hasDeck));
    world.network.throttle(host.machine, 10_000);
    const slow = await world.join();
    await world.until(() => slow.id in host.room.loading);
    await host.ask('start');
    await host.ask({ type: 'stopWaiting', start: true });
    await world.playUntil(() => host.game.round.number === 2);
    expect([hasDeck(slow), host.game.awaited.includes(slow.id)]).toEqual([false, false]);
    await world.until(() => host.game.awaited.includes(slow.id));
    expect(hasDeck(slow)).toBe(true);
  });
});

describe('when the host is lost while guests hold part of a deck', () => {
  it('one who has it takes over, and the others carry on from where they were', async () => {
    const world = await World.lobby(1, { deck: BIG });
    const [host] = world.browsers;
    world.network.throttle(host.machine, 50_000);
    const slow = [await world.join(), await world.join()];
    const ready = world.browser();
    ready.deckCache = new Map(host.deckCache);
    ready.launch('join');
    await world.until(() => slow.every(({ membership }) => membership.guest.fetch.progress > 0.3));
    const starts = [];
    world.network.tap = (from, _, text) =>
      from === ready.machine && text.includes('"from":0,') && starts.push(text);
    host.crash();
    await world.until(() => ready.hosts && slow.every(hasDeck), 20_000);
    expect(starts).toEqual([]);
  });

  it('and nobody has it, one of them can take the room back to its lobby, and the others follow', async () => {
    const { world, host, rest } = await sending(3);
    await host.ask('start');
    await host.ask({ type: 'stopWaiting', start: true });
    await world.run(3_000);
    host.crash();
    await world.until(() => rest[1].connection.trouble === 'stranded');
    expect(rest[1].connection.canHost).toBe(true);
    rest[1].membership.continueAlone();
    await world.until(() => rest.every(({ connected }) => connected));
    const [, heir] = rest;
    await heir.ask({
      type: 'setDecks',
      decks: [heir.decks.put(deckOf(100, 50), { kind: 'own', id: 'small' })],
    });
    for (const type of ['fillTable', 'start']) await heir.ask(type);
    await world.playTo('verdict');
    expect(rest.every(hasDeck)).toBe(true);
  });
});

it('a group’s table is not set back for written cards that its heir lacks, since it remembers them', async () => {
  const { world, host, rest } = await sending(1);
  const [heir] = rest;
  await host.ask({ type: 'nameRoom', name: NAME });
  await write(host, 'The Fern');
  await world.run(5_000);
  expect(heir.decks.missing(heir.room.decks)).toHaveLength(2);
  host.crash();
  await world.until(() => heir.connection.trouble === 'stranded');
  heir.membership.continueAlone();
  await world.until(() => heir.hosts);
  expect([cardsOf(heir), headOf(heir.room.lineage).steps]).toEqual([['The Fern'], 1]);
});
