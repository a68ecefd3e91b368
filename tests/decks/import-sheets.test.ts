import { expect, test } from 'vitest';
import { importDeck, reviewDeck } from '../../lib/decks/import/index.ts';
import { outcome } from '../support/outcome.ts';

const BOTH = ['red Soup | Hot', 'green Soggy | damp'];

test.each([
  ['other header words', 'Card Colour,Card text,Flavour text (optional)\nRed,Soup,Hot\nGreen,Soggy,damp'],
  ['another order', 'id,Quip,Set,Name,Kind\n1,Hot,a,Soup,noun\n2,damp,a,Soggy,adjective'],
  ['German headers', 'Farbe;Titel;Beschreibung\nrot;Soup;Hot\ngrün;Soggy;damp'],
  ['a sep line', 'sep=;\ntype;title;note\nred;Soup;Hot\ngreen;Soggy;damp'],
  ['blank rows and columns', ',,,,\n,type,,title,note\n,,,,\n,R,,Soup,Hot\n\n,G,,Soggy,damp\n'],
  ['a repeated header', 'type,title,note\nred,Soup,Hot\nType,Title,Note\ngreen,Soggy,damp'],
  ['spaces before quotes', 'type, title, note\n"red", "Soup", "Hot"\n"green", "Soggy", "damp"'],
  ['an unknown header over the piles', 'Which,Title,Note\nred,Soup,Hot\ngreen,Soggy,damp'],
  ['an unknown header over the titles', 'Type,Idea,Note\nred,Soup,Hot\ngreen,Soggy,damp'],
  ['a category that is no pile', 'category,type,title,note\nfood,red,Soup,Hot\nfeel,green,Soggy,damp'],
  ['no header', 'red,Soup,Hot\ngreen,Soggy,damp'],
  ['no header, and the piles last', '1\tSoup\tHot\tred\n2\tSoggy\tdamp\tgreen'],
  ['no header, but a title', 'Picnic,,\nred,Soup,Hot\ngreen,Soggy,damp'],
  ['a note column for each pile', 'type,title,quip,synonyms\nred,Soup,Hot,\ngreen,Soggy,,damp'],
  ['piles side by side', 'Red cards,Note,Green cards,Note\nSoup,Hot,Soggy,damp'],
  ['notes before their titles', 'Note,Green,Note,Red\ndamp,Soggy,Hot,Soup'],
  ['notes after both piles', 'Noun,Adjective,Description,Synonyms\nSoup,Soggy,Hot,damp'],
  ['piles named over the header', 'Red,,Green,\nTitle,Note,Title,Note\nSoup,Hot,Soggy,damp'],
  ['stacked tables', 'Noun,Definition\nSoup,Hot\n\nAdjective,Synonyms\nSoggy,damp'],
  ['headings between tables', 'Red cards,\nTitle,Note\nSoup,Hot\nGreen cards,\nTitle,Note\nSoggy,damp'],
  ['headings between rows', 'Red,\nSoup,Hot\n,\nGreen,\nSoggy,damp'],
  [
    'Markdown',
    '| **Pile** | Title | Note |\n|---|:---:|---|\n| red | Soup | Hot |\n| green | Soggy | damp |',
  ],
])('a sheet is read with %s', (_, text) => {
  expect(outcome(text)).toEqual(BOTH);
});

test('rows above the header give the name, and the rest of them are reported', () => {
  expect(importDeck('Picnic\nName,Sam\n\ntype,title\nred,Soup')).toMatchObject({
    deck: { name: 'Picnic', red: [{ title: 'Soup' }] },
    skipped: [{ kind: 'not-a-card', place: { kind: 'row', row: 2 } }],
  });
});

test('ragged rows keep what they have', () => {
  expect(
    outcome('type,title,note\nred,Soup\nred,Paris, Texas,Far\ngreen,Soggy,damp, limp\nred\nred,Hats,Tall,,'),
  ).toEqual([
    'red Soup',
    'red Paris, Texas | Far',
    'red Hats | Tall',
    'green Soggy | damp, limp',
    'skip no-title',
  ]);
});

test('cards that sound like headers stay cards', () => {
  expect(outcome('type,title\nred,Type\ngreen,Red')).toEqual(['red Type', 'green Red']);
  expect(outcome('Nouns,Adjectives\nWord,Black\nRed,Green')).toEqual([
    'red Word',
    'red Red',
    'green Black',
    'green Green',
  ]);
  expect(outcome('red,Soup\nred,Name')).toEqual(['red Soup', 'red Name']);
});

test('a cell may hold line breaks, or start with a quotation', () => {
  expect(outcome('noun\tnote\n"Wet\nPaint"\t"Oh," he said\nSoup\t6" deep')).toEqual([
    'red Wet Paint | "Oh," he said',
    'red Soup | 6" deep',
  ]);
});

test('a sheet of one column is unquoted', () => {
  expect(outcome('Nouns\n"Paris, Texas"\n"Wet\nPaint"\n"6"" Nails"')).toEqual([
    'red Paris, Texas',
    'red Wet Paint',
    'red 6" Nails',
  ]);
});

test('a quote that is never closed is refused, and does not swallow the rows below', () => {
  expect(outcome('type,title\nred,"Soup\nred,Socks\nred,"Hats, tall"')).toEqual({
    kind: 'open-quote',
    row: 2,
  });
});

test('a word for a pile is asked about while a pile is missing, and is a stray beside both', () => {
  const text = 'type,title\nred,Soup\nblue,Sky';
  expect(outcome(text)).toEqual({ kind: 'unclear-values' });
  expect(outcome(text, { values: { blue: 'green' } })).toEqual(['red Soup', 'green Sky']);
  expect(importDeck(`${text}\ngreen,Soggy`)).toMatchObject({
    skipped: [{ kind: 'unknown-pile', label: 'blue', excerpt: 'Sky', place: { row: 3 } }],
  });
});

test('a card with no pile beside one that has one is asked about', () => {
  expect(outcome('type,title\nred,Soup\n,Sky', { fileName: 'red.csv' })).toEqual({
    kind: 'needs-pile',
    count: 1,
    samples: ['Sky'],
  });
});

test('a sheet that names no pile is asked about, then read as titles and notes', () => {
  const text = 'home,Soup,Hot\nhome,Socks,Odd';
  expect(outcome(text)).toEqual({ kind: 'unclear-columns' });
  expect(outcome(text, { pile: 'red' })).toEqual(['red Soup | Hot', 'red Socks | Odd']);
});

test.each([
  'Soup,Socks,Hats\nCats,Rain,Mud',
  'type,note\nred,Hot',
  'set,definition\nhome,Hot',
  'It is hot.,Soup\nThey are odd.,Socks',
])('the columns are asked about when the titles cannot be picked out of %j', (text) =>
  expect(outcome(text, { pile: 'red' })).toEqual({ kind: 'unclear-columns' }),
);

test('prompts that want several cards are skipped', () => {
  expect(outcome('type,text,pick\nblack,Why _?,1\nblack,Write a poem.,3')).toEqual([
    'green Why ___?',
    'skip several-blanks',
  ]);
});

test.each(['type,title,note', 'Nouns,Adjectives', 'set,noun,definition'])(
  'the header %j alone has no cards',
  (text) => {
    expect(outcome(text)).toEqual({ kind: 'no-cards', format: 'sheet' });
  },
);

test.each([
  ['Created,Name,Type', 'Soup,red', 'Soggy,green', ['red Soup', 'green Soggy']],
  ['When?,Who?,Which?,What?', 'Dana,red,Soup', 'Sam,green,Soggy', { kind: 'unclear-columns' }],
])('under %s, neither a time nor a person becomes a card', (header, first, second, expected) => {
  expect(outcome(`${header}\n2026-03-01 10:02,${first}\n2026-03-01 10:05,${second}`)).toEqual(expected);
});

test.each([
  'Colour,Card,Name,Timestamp\nred,Soup,Dana,46082.4\ngreen,Soggy,Sam,46082.5',
  'Red cards （to play）,Green cards （to read out）\nSoup,Soggy',
])('the right columns are found in %j', (text) => {
  expect(outcome(text)).toEqual(['red Soup', 'green Soggy']);
});

test('an answer that everybody gave in a form is no note', () => {
  const rows = ['Soup', 'Rain', 'Pie'].map((title) => `1/3/2026 10:02,red,${title},Team A`);
  expect(outcome(['When?,Which?,What?,Who?', ...rows].join('\n'))).toEqual([
    'red Soup',
    'red Rain',
    'red Pie',
  ]);
});

test.each([
  ['Things,Qualities\nSoup,Soggy', ['red', undefined], ['red', 'green']],
  ['Name,Suggestion,Type\nDana,Soup,red\nSam,Soggy,green', [undefined, undefined, 'pile'], ['skip', 'card']],
  ['Dana,red,Soup\nSam,green,Soggy', [undefined, 'pile', undefined], ['skip', 'pile', 'card']],
])(
  'in %j only the certain columns are filled in, and answers settle the rest',
  async (text, roles, columns) => {
    expect((await reviewDeck(text)).columns.map(({ role }) => role)).toEqual(roles);
    expect(outcome(text)).toEqual({ kind: 'unclear-columns' });
    expect(outcome(text, { columns })).toEqual(['red Soup', 'green Soggy']);
  },
);

test('a person can say whether the top row is a header', () => {
  const columns = ['red', 'green'] as const;
  expect(outcome('Asiat,Sanat\nSoup,Soggy', { columns, header: true })).toEqual(['red Soup', 'green Soggy']);
  expect(outcome('Things,Black\nSoup,Soggy', { columns, header: false })).toHaveLength(4);
});

test('one card of a row can move without the other', () => {
  expect(outcome('Nouns,Adjectives\nSoup,Rain', { lines: { '2.1': 'red' } })).toEqual([
    'red Soup',
    'red Rain',
  ]);
});

test('a column that is not used is listed, apart from the skipped cards', () => {
  expect(importDeck('Pile,Title,Who said it\nred,Soup,Dana')).toMatchObject({
    skipped: [],
    unused: [{ kind: 'column', name: 'Who said it', excerpt: 'Dana' }],
  });
});

test('a row of known words amid the cards is no header', () => {
  const text = 'nass;wet\nalt;old\nlaut;loud\nrot;red\nleise;quiet';
  expect(outcome(text, { pile: 'green' })).toEqual(
    text.split('\n').map((row) => `green ${row.replace(';', ' | ')}`),
  );
});

test.each(['Noms;Adjectifs', 'Words;Adjectives'])('under %s, the first column is asked about', (header) => {
  expect(outcome(`${header}\nSoup;Soggy`)).toEqual({ kind: 'unclear-columns' });
  expect(outcome(`${header}\nSoup;Soggy`, { columns: ['red'] })).toEqual(['red Soup', 'green Soggy']);
});
