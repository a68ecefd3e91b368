import { expect, test } from 'vitest';
import { importDeck } from '../../lib/decks/import/index.ts';
import { refusalWords } from '../../lib/text/import-report.ts';
import { outcome } from '../support/outcome.ts';

const read = (data: unknown) => outcome(JSON.stringify(data));
const pack = { name: 'Picnic', white: [{ text: 'Soup' }], black: [{ text: 'Why _?', pick: 1 }] };
const index = { name: 'Picnic', white: [0], black: [0] };

test.each<[string, unknown]>([
  ['old compact', { blackCards: pack.black, whiteCards: ['Soup'], Base: index, order: ['Base'] }],
  ['compact with keyed packs', { white: ['Soup'], black: pack.black, metadata: { base: index } }],
  ['compact with wrapped cards', { cards: { white: ['Soup'], black: pack.black }, decks: [index] }],
  ['compact with numbers as text', { ...pack, packs: [{ white: ['0'], black: ['0'] }] }],
  ['full with keyed packs', { base: pack }],
  [
    'All Bad Cards',
    { pack: { name: 'Picnic' }, quantity: { black: 1 }, white: ['Soup'], black: [{ content: 'Why _?' }] },
  ],
  ['Cardcast', { name: 'Picnic', calls: [{ id: 1, text: ['Why ', '?'] }], responses: [{ text: 'Soup' }] }],
  [
    'Many Decks',
    {
      name: 'Picnic',
      calls: [[[{ text: 'Why', style: 'Em' }], [{ transform: 'UpperCase' }, '?']]],
      responses: ['Soup'],
    },
  ],
  ['a wrapped deck', { data: { deck: { title: 'Picnic', Answers: ['Soup'], Questions: ['Why [blank]?'] } } }],
])('%s JSON gives its cards and its name', (_, data) => {
  expect(read(data)).toEqual(['red Soup', 'green Why ___?']);
  expect(importDeck(JSON.stringify(data))).toMatchObject({ deck: { name: 'Picnic' } });
});

test.each<unknown[]>([
  [
    {
      red_cards: [{ name: 'Soup', flavorText: 'Hot' }],
      GreenCards: [{ word: 'Soggy', synonyms: ['damp', 'limp'] }],
    },
  ],
  [
    {
      cards: [
        { type: 'Red', title: 'Soup', note: 'Hot' },
        { color: 'green', text: 'Soggy', note: 'damp, limp' },
      ],
    },
  ],
  [
    [
      { noun: 'Soup', definition: 'Hot' },
      { adjective: 'Soggy', synonyms: 'damp, limp' },
    ],
  ],
  [{ nouns: { Soup: 'Hot' }, adjectives: { Soggy: ['damp', 'limp'] } }],
  [{ red: [['Soup', 'Hot']], green: [['Soggy', 'damp, limp']] }],
])('home-made JSON is read by its keys: %j', (data) => {
  expect(read(data)).toEqual(['red Soup | Hot', 'green Soggy | damp, limp']);
});

test('emphasis and snake_case are not blanks', () => {
  expect(read({ black: ['_Big_ news:\n**_** in my_file.'] })).toEqual(['green Big news: ___ in my_file.']);
});

test('what cannot be a card is skipped, each with its cause', () => {
  const white = ['Soup', 1984, null, {}, '<img src="a.png">', 'https://example.org/a.JPG', 'SOUP'];
  expect(read({ white, black: [{ text: 'Write a poem.', pick: 3 }] })).toEqual([
    'red Soup',
    'red 1984',
    ...['no-title', 'no-title', 'picture', 'picture', 'repeat', 'several-blanks'].map(
      (kind) => `skip ${kind}`,
    ),
  ]);
});

test('a repeat says where it is and what it repeats', () => {
  expect(
    importDeck(JSON.stringify({ packs: [{ white: ['Soup'] }, { white: ['Hats', 'soup'] }] })),
  ).toMatchObject({
    skipped: [{ place: { list: 'packs 2 › white', item: 2 }, first: { list: 'packs 1 › white', item: 1 } }],
  });
});

test('a bare list is asked about', () => {
  expect(read(['Soup', { title: 'Hats', type: 'clothes' }])).toEqual({
    kind: 'needs-pile',
    count: 2,
    samples: ['Soup', 'Hats'],
  });
});

test.each(['{}', '[]', '{"name": "tool", "keywords": ["soup"]}'])('%s has no cards', (text) => {
  expect(outcome(text)).toEqual({ kind: 'no-cards', format: 'json' });
});

test('broken JSON is refused with the place, and never read as a list', () => {
  expect(outcome('{\n"red": ["Soup" "Hats"]}')).toEqual({ kind: 'broken-json', line: 2, column: 16 });
  expect(outcome('{\n"red": ["Soup\n]}')).toEqual({ kind: 'broken-json', line: 2, column: 14 });
  expect(outcome('[\n"Soup",\n"Ha\n', { pile: 'red' })).toEqual({ kind: 'cut-off', line: 3, column: 4 });
});

test('a deck from a newer release is refused with advice to update', () => {
  expect(read({ format: 'windfall-deck', version: 2, red: ['Soup'] })).toEqual({ kind: 'newer-version' });
  expect(refusalWords({ kind: 'newer-version' })).toContain('Update Windfall');
});

test('lists under unknown keys are asked about one by one', () => {
  const text = JSON.stringify({ Dinge: ['Suppe', 'Hut'], Eigenschaften: ['nass', 'alt'] });
  expect(outcome(text)).toEqual({ kind: 'unclear-columns' });
  expect(outcome(text, { columns: ['red', 'skip'] })).toEqual(['red Suppe', 'red Hut']);
});

test('keys that are not used are listed', () => {
  expect(importDeck(JSON.stringify({ by: 'Sam', red: [{ text: 'Soup', set: 'Base' }] }))).toMatchObject({
    skipped: [],
    unused: [
      { kind: 'column', name: 'set', excerpt: 'Base' },
      { kind: 'key', name: 'by', excerpt: 'Sam' },
    ],
  });
});

test.each([
  ['deck.yaml', 'red:\n  - title: 007\n    note: Hot\ngreen: [No]'],
  ['pasted', '- text: 007\n  note: Hot\n  type: red\n- text: No\n  type: green'],
  ['list.yml', 'red:\n  - 007 - Hot\ngreen:\n  - No'],
])('YAML keeps its values as text in %s', (fileName, text) => {
  expect(outcome(text, { fileName })).toEqual(['red 007 | Hot', 'green No']);
});

test.each([
  ['a mistake', 'red:\n  - "Soup"\n green: [Soggy]', 3],
  ['a flood of aliases', `a: &a [Soup]\nred: [${'*a, '.repeat(100)}]`, 2],
])('YAML with %s is refused with the line', (_, text, line) => {
  expect(outcome(text, { fileName: 'deck.yaml' })).toMatchObject({ kind: 'broken-yaml', line });
});

test('a text is a note beside a name, and a title without one', () => {
  expect(read({ red: [{ name: 'Soup', text: 'Hot' }], green: [{ text: 'Soggy' }] })).toEqual([
    'red Soup | Hot',
    'green Soggy',
  ]);
});

test('a list under an unknown key is asked about while a pile is missing', () => {
  const moods = ['Soggy', 'Smug', 'Loud'];
  expect(read({ nouns: ['Soup'], moods })).toEqual({ kind: 'unclear-columns' });
  expect(read({ nouns: ['Soup'], adjectives: ['Odd'], moods })).toEqual(['red Soup', 'green Odd']);
  expect(read({ nouns: ['Soup'], tags: ['food', 'family'] })).toEqual(['red Soup']);
});
