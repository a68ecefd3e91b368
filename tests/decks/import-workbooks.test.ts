import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LIMITS } from '../../lib/core/limits.ts';
import { reviewDeck } from '../../lib/decks/import/index.ts';
import { inBrief } from '../support/outcome.ts';
import { workbook } from '../support/workbook.ts';

const read = async (bytes, options) => inBrief((await reviewDeck(bytes, options)).imported);

test('a sheet’s name gives its pile, and a number is a card', async () => {
  const book = workbook({
    'Red cards': [['Title', 'Note'], ['Soup', 'Hot'], [1984]],
    Empty: [],
    Adjectives: [['Word', 'Synonyms'], [], ['Soggy', 'damp']],
  });
  expect(await read(book)).toEqual(['red Soup | Hot', 'red 1984', 'green Soggy | damp']);
});

test('one column is read as a list', async () => {
  const book = workbook({ Sheet1: [['Red'], ['Soup - Hot'], [], ['Green'], ['Soggy']] });
  expect(await read(book)).toEqual(['red Soup | Hot', 'green Soggy']);
});

test('a sheet with no header is asked about if it names a pile, and otherwise listed', async () => {
  const Cards = [
    ['Nouns', 'Adjectives'],
    ['Soup', 'Soggy'],
  ];
  expect(await read(workbook({ Cards, 'More nouns': [['Pie']] }))).toEqual({ kind: 'unclear-columns' });
  const { imported } = await reviewDeck(workbook({ 'Read me': [['Made by Sam']], Cards }));
  expect(inBrief(imported)).toEqual(['red Soup', 'green Soggy']);
  expect(imported.unused).toMatchObject([{ excerpt: 'Made by Sam' }]);
});

test('a skip names its sheet', async () => {
  const { imported } = await reviewDeck(workbook({ Nouns: [['Soup']], 'More nouns': [['Pie'], ['soup']] }));
  expect(imported.skipped).toMatchObject([
    { place: { sheet: 'More nouns', row: 2 }, first: { sheet: 'Nouns' } },
  ]);
});

/** Says that its last part unpacks to this many bytes. */
function claiming(size, bytes) {
  const zip = Buffer.from(bytes);
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

test.each([
  ['unpacks to too much', 'big-workbook', () => workbook({ Nouns: ' '.repeat(60_000_001) })],
  ['hides how much', 'not-text', () => claiming(100, workbook({ Nouns: ' '.repeat(1_000_000) }))],
  [
    'has a cell far out',
    'big-workbook',
    () => workbook({ Nouns: '<row r="999999"><c r="XFD999999"><v>1</v></c></row>' }),
  ],
  ['has too many rows', 'too-many-cards', () => workbook({ Nouns: Array(60_001).fill([1, 2]) })],
  ['is too big a file', 'too-big', () => Buffer.concat([workbook({}), Buffer.alloc(LIMITS.deckBytes)])],
  ['is cut off', 'not-text', () => workbook({ Nouns: [['Soup']] }).slice(0, 300)],
  ['is some other zip', 'not-text', () => zipSync({ 'word/document.xml': strToU8('<p/>') })],
])('a workbook that %s is refused as %s', async (_, kind, make) => {
  expect(await read(make())).toMatchObject({ kind });
});

test('sheets with neither a header nor a pile are asked about one by one', async () => {
  const book = workbook({ Sheet1: [['Soup'], ['Pie']], Sheet2: [['Soggy']] });
  expect(await read(book, { pile: 'red' })).toEqual({ kind: 'unclear-columns' });
  expect(await read(book, { columns: ['red', 'green'] })).toEqual(['red Soup', 'red Pie', 'green Soggy']);
});
