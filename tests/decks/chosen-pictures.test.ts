import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { PLAIN } from '../../lib/decks/card.ts';
import { deckText, parseDeck } from '../../lib/decks/deck.ts';
import { deckToCsv, deckToJson } from '../../lib/decks/export.ts';
import { importDeck } from '../../lib/decks/import/index.ts';
import { roundRecord } from '../../lib/room/wire/history-schema.ts';
import { loadDrafts, saveDrafts } from '../../lib/store/drafts.ts';
import { wipe } from '../support/database.ts';
import { deckOf, World } from '../support/world.ts';

const SOUP = { title: 'Soup', note: 'Hot.' };
const DECK = {
  name: 'Picnic',
  red: [
    { ...SOUP, picture: 'snail' },
    { title: 'Rain', note: '' },
  ],
  green: [{ title: 'Damp', note: '', picture: PLAIN }],
};
const MALFORMED = ['../icon', 'https://example.invalid/a', 'a+b+c', 'Snail', '', 'a'.repeat(81), 7, null, {}];

const imported = (text) => importDeck(Buffer.from(text)).deck;

describe('a deck', () => {
  it('with no chosen picture is spelt as it always was', () => {
    expect(deckText({ name: 'Picnic', red: [{ ...SOUP, picture: undefined }], green: [] })).toBe(
      '{"name":"Picnic","red":[{"title":"Soup","note":"Hot."}],"green":[]}',
    );
  });

  it('keeps its chosen pictures in its text and in an export', () => {
    expect(parseDeck(JSON.parse(deckText(DECK)))).toStrictEqual(DECK);
    expect(imported(deckToJson(DECK))).toStrictEqual(DECK);
    expect(imported(deckToCsv(DECK))).toStrictEqual(DECK);
  });

  it.each(MALFORMED)('loses only the picture if that is %j', (picture) => {
    const deck = { name: 'Picnic', red: [{ ...SOUP, picture }], green: [] };
    expect(parseDeck(deck).red).toEqual([SOUP]);
    expect(imported(JSON.stringify({ format: 'windfall-deck', ...deck })).red).toEqual([SOUP]);
  });

  it('from another program has no chosen pictures', () => {
    expect(imported(JSON.stringify(DECK)).red[0]).toStrictEqual(SOUP);
    expect(imported('Pile,Title,Note,Picture\nred,Soup,Hot.,snail').red[0]).toStrictEqual(SOUP);
  });

  it('as CSV keeps them under a header in capitals', () => {
    const csv = deckToCsv(DECK).replace(/.*/, (header) => header.toUpperCase());
    expect(importDeck(csv)).toMatchObject({ deck: DECK, unused: [] });
  });

  it('as CSV lists a cell that names no picture as unused', () => {
    expect(importDeck(deckToCsv(DECK).replace('snail', 'My photo.png'))).toMatchObject({
      deck: { red: [SOUP, DECK.red[1]], green: DECK.green },
      unused: [{ kind: 'column', name: 'Picture', excerpt: 'My photo.png' }],
    });
  });
});

it('a half-written card keeps its picture', async () => {
  await wipe();
  const card = { pile: 'red', ...DECK.red[0] };
  await saveDrafts({ card });
  expect((await loadDrafts()).card).toEqual(card);
});

describe('in a room', () => {
  it('everybody gets the picture of a card written in the lobby', async () => {
    const world = await World.lobby(3);
    await world.browsers[1].ask({ type: 'addCard', pile: 'red', card: DECK.red[0] });
    await world.run(2_000);
    for (const { membership } of world.browsers)
      expect(membership.guest.library.red.at(-1)).toEqual(DECK.red[0]);
  });

  async function firstRound(deck) {
    const world = await World.game(3, { deck });
    await world.playUntil(() => world.browsers[0].game.round.number === 2);
    const latecomer = await world.join();
    latecomer.membership.guest.recall();
    await world.run(2_000);
    return latecomer.membership.guest.history.rounds[0];
  }

  it('a round’s record tells a latecomer of chosen pictures', async () => {
    const { name, red, green } = deckOf(60, 20);
    const all = (cards, picture) => cards.map((card) => ({ ...card, picture }));
    const round = await firstRound({ name, red: all(red, 'snail'), green: all(green, PLAIN) });
    expect(round).toMatchObject({ promptPictures: [PLAIN], plays: [{ picture: 'snail' }] });
  });

  it('a round’s record spends nothing on cards without one', async () => {
    expect(JSON.stringify(await firstRound(deckOf(60, 20)))).not.toMatch(/picture/i);
  });

  it.each(MALFORMED)('a round’s record loses only the picture if that is %j', (picture) => {
    const round = { match: 1, id: 1, number: 1, judge: 1, prompts: ['Damp'], cast: {} };
    const play = { title: 'Soup', cheers: 0 };
    expect(
      v.parse(roundRecord, { ...round, promptPictures: [picture], plays: [{ ...play, picture }] }),
    ).toEqual({
      ...round,
      promptPictures: [null],
      plays: [play],
    });
  });
});
