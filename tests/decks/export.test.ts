import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../lib/core/limits.ts';
import { longerThan, plainText } from '../../lib/core/plain-text.ts';
import { type Deck, PLAIN, titleKey } from '../../lib/decks/card.ts';
import { parseDeck } from '../../lib/decks/deck.ts';
import { deckToCsv, deckToJson } from '../../lib/decks/export.ts';
import { importDeck } from '../../lib/decks/import/index.ts';

const AWKWARD = [
  ...[
    '=SUM(A1)',
    "'=x",
    "'",
    "'Tis",
    '-1',
    '+1',
    '@me',
    '＝1',
    'a;=1',
    "a; '=1",
    ';"=1',
    '007',
    "'007",
    '1/2',
    'TRUE',
  ],
  ...[
    '<b>x</b>',
    '&amp;',
    '**x**',
    '1. Foo',
    'a _ b _',
    '[img]',
    '\ufffd',
    '---',
    '```',
    'sep=;',
    '"',
    'a, "b"',
  ],
  ...['Red', 'green', 'Nouns', 'Pile', 'Title', 'Note', 'Windfall deck', ',', ';', '|', ' ', '{', '\\'],
];

function line(limit: number, shortest: number): fc.Arbitrary<string> {
  const pieces = fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 4 });
  return fc
    .oneof(
      fc.constantFrom(...AWKWARD),
      pieces,
      fc.string(),
      fc.string({ unit: 'binary', maxLength: limit, size: 'max' }),
    )
    .map(plainText)
    .filter((text) => text.length >= shortest && !longerThan(text, limit));
}

const picture = fc.constantFrom('snail', 'snail+crown', PLAIN, 'red', 'title', '-x', '007', 'true', '---');
const card = fc.record(
  { title: line(LIMITS.title, 1), note: line(LIMITS.note, 0), picture },
  { requiredKeys: ['title', 'note'] },
);
const pile = fc.uniqueArray(card, { selector: ({ title }) => titleKey(title) });
const anyDeck: fc.Arbitrary<Deck> = fc
  .record({ name: line(LIMITS.deckName, 1), red: pile, green: pile })
  .filter(({ red, green }) => red.length + green.length > 0);

const picnic: Deck = {
  name: 'Picnic',
  red: [
    { title: 'Paris, Texas', note: '"Far"' },
    { title: '=1+1', note: '007' },
  ],
  green: [],
};

describe.each([
  ['windfall-json', deckToJson],
  ['windfall-csv', deckToCsv],
])('%s', (format, write) => {
  test('loses nothing of any deck on a round trip', () => {
    fc.assert(
      fc.property(anyDeck, (deck) => {
        expect(parseDeck(deck)).toEqual(deck);
        const result = importDeck(Buffer.from(write(deck)), { fileName: 'green.txt', pile: 'red' });
        expect(result).toEqual({ ok: true, deck, skipped: [], unused: [], format });
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  test('of a deck without a card is refused as having none', () => {
    expect(importDeck(write({ ...picnic, red: [] }))).toEqual({
      ok: false,
      refusal: { kind: 'no-cards', format },
    });
  });
});

test('JSON has one card a line', () => {
  expect(deckToJson(picnic)).toBe(`{
  "format": "windfall-deck",
  "version": 1,
  "name": "Picnic",
  "red": [
    { "title": "Paris, Texas", "note": "\\"Far\\"" },
    { "title": "=1+1", "note": "007" }
  ],
  "green": []
}
`);
});

test('CSV has the mark, header and line ends that Excel expects', () => {
  expect(deckToCsv(picnic)).toBe(
    `\ufeffPile,Title,Note,Windfall deck\r\nred,"Paris, Texas","""Far""",Picnic\r\nred,'=1+1,'007,\r\n`,
  );
});

test('CSV gains a last column for pictures, and so still begins as release 1 expects', () => {
  expect(deckToCsv({ ...picnic, red: [{ title: 'Soup', note: '', picture: 'snail+crown' }] })).toBe(
    '\ufeffPile,Title,Note,Windfall deck,Picture\r\nred,Soup,,Picnic,snail+crown\r\n',
  );
});

test.each([',', ';'])('no CSV cell starts a formula in a spreadsheet that splits at %j', (delimiter) => {
  fc.assert(
    fc.property(anyDeck, (deck) => {
      const cells = Papa.parse<string[]>(deckToCsv(deck), { delimiter }).data.flat();
      expect(cells.filter((cell) => /^\s*[=+@＝-]/.test(cell))).toEqual([]);
    }),
    { seed: 2, numRuns: 300 },
  );
});

test('CSV that a spreadsheet has sorted and saved with semicolons is still read literally', () => {
  const saved = "Pile;Title;Note;Windfall deck\ngreen;<b>;'Tis new;\nred;'=1+1;'007;Picnic\n";
  expect(importDeck(saved)).toMatchObject({
    deck: {
      name: 'Picnic',
      red: [{ title: '=1+1', note: '007' }],
      green: [{ title: '<b>', note: "'Tis new" }],
    },
  });
});
