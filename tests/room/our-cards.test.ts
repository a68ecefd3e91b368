import { describe, expect, it } from 'vitest';
import { writtenIn } from '../../lib/client/written-cards.ts';
import { LIMITS } from '../../lib/core/limits.ts';
import { libraryOf } from '../../lib/decks/library.ts';
import { ALL_AGES } from '../../lib/decks/packs.ts';
import { BASIC } from '../../lib/game/rules.ts';
import { LoadedDecks } from '../../lib/room/decks/loaded-decks.ts';
import { roomDeckOf } from '../../lib/room/decks/room-cards.ts';
import { newRoom } from '../../lib/room/founding.ts';
import { stockFrom } from '../../lib/room/host/card-supply.ts';
import { packs } from '../support/packs.ts';
import { range } from '../support/table.ts';
import { CODE, deckOf, World } from '../support/world.ts';

const DEFAULT_MIX = { name: 'All ages', ...libraryOf(ALL_AGES.map((id) => packs[id])) };

const card = (title, note = '') => ({ title, note });
const write = (browser, title, pile = 'red') => browser.ask({ type: 'addCard', pile, card: card(title) });
const edit = (browser, title, next, pile = 'red') =>
  browser.ask({ type: 'editCard', was: { pile: 'red', title }, pile, card: next });
const remove = (browser, title) => browser.ask({ type: 'removeCard', pile: 'red', title });
const strike = (browser, title, pile = 'red') => browser.ask({ type: 'strikeCard', pile, title });

const titles = (cards) => cards.map(({ title }) => title);
const roomDeck = ({ room, decks }) => roomDeckOf(room, decks);
const handOf = ({ game, membership }) => game.hand.map((id) => membership.guest.library.red[id]?.title);

function readBy(browser) {
  const { count, yours, others } = writtenIn(browser.room, roomDeck(browser));
  return [count, ...[yours, others].map((list) => list.map((one) => one.card.title))];
}

async function begin(host) {
  for (const type of ['fillTable', 'start']) await host.ask(type);
}

async function backToLobby(host) {
  for (const type of ['end', 'toLobby']) await host.ask(type);
}

async function changeHost(world) {
  const [host, ...rest] = world.browsers;
  host.crash();
  await world.until(() => rest.some(({ hosts }) => hosts) && rest.every(({ connected }) => connected));
  await world.run(100);
  return rest.find(({ hosts }) => hosts);
}

/** The titles that have been in a person's hand by the end of this round. */
async function heldWithin(world, rounds) {
  const [host] = world.browsers;
  const held = new Set();
  await world.playUntil(() => {
    if (host.game.round.number > rounds) return true;
    for (const browser of world.browsers) for (const title of handOf(browser)) held.add(title);
    return host.game.stage.phase === 'over';
  });
  return held;
}

describe('cards written in the lobby', () => {
  it('are counted for all, and read only by their author and the host', async () => {
    const [host, sam, priya] = (await World.lobby(3)).browsers;
    await write(host, 'The Fern');
    await write(sam, 'Damp', 'green');
    expect([host, sam, priya].map(readBy)).toEqual([
      [2, ['The Fern'], ['Damp']],
      [2, ['Damp'], []],
      [2, [], []],
    ]);
  });

  it('are edited by their author alone, even into the other pile', async () => {
    const [host, sam, priya] = (await World.lobby(3)).browsers;
    await write(sam, 'The Frn');
    await write(priya, 'Soup');
    for (const other of [host, priya]) expect(await edit(other, 'The Frn', card('X'))).toBe('no-such-card');
    for (const taken of ['SOUP', 'Red 1'])
      expect(await edit(sam, 'The Frn', card(taken))).toBe('card-exists');
    await edit(sam, 'The Frn', card('The Fern'));
    await edit(sam, 'The Fern', card('the fern', 'Still alive.'));
    await edit(priya, 'Soup', card('Soupy'), 'green');
    expect(roomDeck(host)).toMatchObject({ red: [card('the fern', 'Still alive.')], green: [card('Soupy')] });
    expect(readBy(priya)).toEqual([2, ['Soupy'], []]);
  });

  it('are taken out by their author or the host, and the last takes the deck with it', async () => {
    const [host, sam, priya] = (await World.lobby(3)).browsers;
    for (const title of ['One', 'Two']) await write(sam, title);
    expect([await remove(priya, 'One'), await remove(host, 'Red 1')]).toEqual([
      'no-such-card',
      'no-such-card',
    ]);
    await remove(sam, 'One');
    expect(readBy(host)).toEqual([1, [], ['Two']]);
    await remove(host, 'Two');
    expect([priya.room.decks.length, priya.room.authors, priya.room.supply.red]).toEqual([1, {}, 200]);
  });

  it('can be withdrawn but not changed once the host has closed the writing', async () => {
    const [host, sam] = (await World.lobby(2)).browsers;
    await write(sam, 'One');
    await host.ask({ type: 'setPolicy', policy: { openDeck: false } });
    expect([await edit(sam, 'One', card('Two')), await remove(sam, 'One')]).toEqual([
      'deck-closed',
      undefined,
    ]);
  });

  it('keep their authors through a change of host', async () => {
    const world = await World.lobby(3);
    const [, , priya] = world.browsers;
    await write(priya, 'The Frn');
    const heir = await changeHost(world);
    await edit(priya, 'The Frn', card('The Fern'));
    expect(readBy(heir)).toEqual([1, [], ['The Fern']]);
  });

  it('are there when the room is opened again', async () => {
    const world = await World.lobby(2);
    const [host, sam] = world.browsers;
    await write(sam, 'The Fern');
    for (const browser of [host, sam]) browser.crash();
    sam.restart('reopen');
    await world.until(() => sam.hosts);
    expect(readBy(sam)).toEqual([1, ['The Fern'], []]);
  });

  it('stop at the limit, which leaves space for every name', async () => {
    const world = new World();
    const [host, decks] = [world.browser(), new LoadedDecks()];
    const nearlyFull = decks.put(deckOf(LIMITS.roomCards - 1, 0), { kind: 'room', id: '' });
    host.launch('found', { decks, view: newRoom(CODE, host.signer.key, host.profile, BASIC, [nearlyFull]) });
    const sam = await world.join();
    await host.ask({ type: 'setPolicy', policy: { nameCards: true } });
    expect(await write(sam, 'The last')).toBeUndefined();
    expect(await write(sam, 'One more')).toBe('deck-full');
    expect([readBy(sam)[0], roomDeck(sam).red.length]).toEqual([LIMITS.roomCards, LIMITS.roomCards + 2]);
  });
});

describe('the players’ names', () => {
  it('are red cards at one switch, and follow who is playing', async () => {
    const world = await World.lobby(3);
    const [host, sam, priya] = world.browsers;
    await write(sam, 'The Fern');
    await host.ask('addBot');
    await host.ask({ type: 'setPolicy', policy: { nameCards: true } });
    expect(titles(roomDeck(sam).red)).toEqual(['The Fern', 'Dana', 'Sam', 'Priya']);

    await sam.ask({ type: 'profile', name: 'Samir', avatar: 2 });
    await priya.ask({ type: 'watch', watching: true });
    await world.join();
    expect(roomDeck(sam).red.slice(2)).toMatchObject([{ title: 'Samir', picture: 'owl' }, { title: 'Lee' }]);
    expect(readBy(host)).toEqual([1, [], ['The Fern']]);

    await host.ask({ type: 'setPolicy', policy: { nameCards: false } });
    expect(titles(roomDeck(sam).red)).toEqual(['The Fern']);
  });

  it('are dealt at once, and stay as they are for the game', async () => {
    const world = await World.lobby(3);
    const [host] = world.browsers;
    await host.ask({ type: 'setPolicy', policy: { nameCards: true } });
    await begin(host);
    expect(world.browsers.flatMap(handOf)).toEqual(expect.arrayContaining(['Dana', 'Sam', 'Priya']));
    await world.join();
    expect(roomDeck(host).red).toHaveLength(3);
  });
});

describe('what is written on blanks', () => {
  /** Plays a game with many blanks. Gives what people wrote on those that were shown. */
  async function playWild(world) {
    const [host] = world.browsers;
    const shown = { red: new Set(), green: new Set() };
    await begin(host);
    await world.playUntil(() => {
      const { stage, round, written } = host.game;
      if (!stage.wins) return false;
      for (const { text } of stage.table) if (text?.startsWith('Blank')) shown.red.add(text);
      for (const prompt of round.prompts) if (written[prompt]) shown.green.add(written[prompt]);
      return stage.phase === 'over';
    });
    return shown;
  }
  const WILD = { rules: { wild: true, goal: 8 }, deck: deckOf(200, 40) };

  it('stays with the room, through a change of host, and names no author', async () => {
    const world = await World.lobby(3, WILD);
    const shown = await playWild(world);
    expect([shown.red.size > 1, shown.green.size]).toEqual([true, 1]);
    const heir = await changeHost(world);
    await heir.ask('toLobby');
    for (const pile of ['red', 'green']) expect(titles(roomDeck(heir)[pile])).toEqual([...shown[pile]]);
    expect([heir.room.authors, heir.room.blanks]).toEqual([{}, []]);
  });

  it('is not kept if guests may not write cards', async () => {
    const world = await World.lobby(3, WILD);
    const [host] = world.browsers;
    await host.ask({ type: 'setPolicy', policy: { openDeck: false } });
    expect((await playWild(world)).red.size).toBeGreaterThan(0);
    await host.ask('toLobby');
    expect(readBy(host)[0]).toBe(0);
  });
});

describe('our own cards come first', () => {
  const SIX = range(6).map((number) => `Ours ${number}`);

  it.each([1, 2, 3, 4, 8])(
    'with %i at the table, all six from the lobby reach a person’s hand within six rounds',
    async (people) => {
      for (const seed of range(6)) {
        const world = await World.lobby(people, { seed, deck: DEFAULT_MIX });
        for (const title of SIX) await write(world.chance.pick(world.browsers), title);
        await begin(world.browsers[0]);
        expect([...(await heldWithin(world, 6))], `Seed ${seed}`).toEqual(expect.arrayContaining(SIX));
      }
    },
  );

  /** How many of a second deck's red cards reach a hand in eight rounds. */
  async function heldOf(kind, size) {
    const world = await World.lobby(4, { deck: DEFAULT_MIX, rules: { goal: 8 } });
    const [host] = world.browsers;
    const decks = [...host.room.decks, host.decks.put(deckOf(size, 0), { kind, id: 'second' })];
    await host.ask({ type: 'setDecks', decks });
    await begin(host);
    return [...(await heldWithin(world, 8))].filter((title) => /^Red \d/.test(title)).length;
  }

  it('as does a small own deck, but neither a big one nor a pack', async () => {
    expect(await heldOf('own', 30)).toBe(30);
    // Were they favoured, there would be 30 and more.
    expect(await heldOf('own', 101)).toBeLessThan(15);
    expect(await heldOf('pack', 30)).toBeLessThan(15);
  });

  it('and go on coming after a change of host', async () => {
    const world = await World.lobby(3, { deck: DEFAULT_MIX, rules: { goal: 12 } });
    const many = range(14).map((number) => `Ours ${number}`);
    for (const title of many) await write(world.browsers[1], title);
    await begin(world.browsers[0]);
    await changeHost(world);
    world.browsers.shift();
    expect([...(await heldWithin(world, 14))]).toEqual(expect.arrayContaining(many));
  });

  it('but of those met before only a few, the longest ago, and none again in the same game', () => {
    const ours = deckOf(30, 10);
    const lastSeen = (_, title) => Math.max(0, Number(title.split(' ')[1]) - 1);
    const library = libraryOf([ours]);
    const early = (inMidGame) =>
      stockFrom({ library, dealt: library, ours: [ours], lastSeen }, BASIC, inMidGame).ours;
    expect(early(false)).toEqual({ answers: [[0, 1], range(12, 2)], prompts: [[0, 1], range(3, 2)] });
    expect(early(true).answers.flat()).toEqual([0, 1]);
  });
});

describe('a card struck at the table', () => {
  it('is the host’s to strike, and is replaced in whichever hand holds it', async () => {
    const [host, sam] = (await World.game()).browsers;
    const [title] = handOf(sam);
    expect([await strike(sam, title), await strike(host, 'Unheard of')]).toEqual([
      'not-host',
      'no-such-card',
    ]);
    await strike(host, title.toUpperCase());
    expect([handOf(sam).length, handOf(sam).includes(title)]).toEqual([5, false]);
  });

  it('leaves the room if it was written there, even under the next host', async () => {
    const world = await World.lobby(4);
    const [host, sam] = world.browsers;
    for (const title of ['Rude', 'Fine']) await write(sam, title);
    await begin(host);
    await strike(host, 'Rude');
    const heir = await changeHost(world);
    world.browsers.shift();
    expect(await heldWithin(world, 3)).not.toContain('Rude');
    await backToLobby(heir);
    expect(titles(roomDeck(heir).red)).toEqual(['Fine']);
  });
});
