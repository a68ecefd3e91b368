import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Card, Pile } from '../../lib/decks/card.ts';
import { importDeck, reviewDeck } from '../../lib/decks/import/index.ts';
import type { Answers, Format, Imported, Refusal } from '../../lib/decks/import/result.ts';

interface Expected {
  red?: string[];
  green?: string[];
  notes?: Record<string, string>;
  skipped?: number;
  pile?: Pile;
  mayAsk?: boolean;
  refused?: string;
}

/** What a person would say, for the samples that are asked about. */
const ANSWERS: Record<string, Answers> = {
  'chinese-header.csv': { columns: ['pile'], values: { 红色卡: 'red', 绿色卡: 'green' } },
};
/** `expected.json` does not count this one's repeated title. */
const REPEATS = { 'green-brackets.txt': 1 };
const ENCODINGS = { utf16: 'utf-16le', 1252: 'windows-1252', 1250: 'windows-1250' };

const read = (name: string): Buffer => readFileSync(new URL(`../fixtures/decks/${name}`, import.meta.url));
const samples = Object.entries<Expected>(JSON.parse(read('expected.json').toString()));
const readable = samples.filter(([name, { refused }]) => !refused && name !== 'arrays.js');
const texts = readable.filter(([name]) => !name.endsWith('.xlsx'));
const importSample = (fileName: string, answers?: Answers): Imported =>
  importDeck(read(fileName), { fileName, ...answers });
const titled = (titles: string[] = []): Partial<Card>[] => titles.map((title) => ({ title }));

test.each(readable)('%s gives its expected cards', async (fileName, expected) => {
  const options = { fileName, pile: expected.pile, ...(expected.mayAsk && ANSWERS[fileName]) };
  const { imported } = await reviewDeck(read(fileName), options);
  expect(imported).toMatchObject({ deck: { red: titled(expected.red), green: titled(expected.green) } });
  if (!imported.ok) return;
  for (const [title, note] of Object.entries(expected.notes ?? {})) {
    expect([...imported.deck.red, ...imported.deck.green]).toContainEqual({ title, note });
  }
  expect(imported.skipped).toHaveLength(expected.skipped ?? REPEATS[fileName] ?? 0);
});

test.each<[string, Refusal]>([
  ['empty.txt', { kind: 'empty' }],
  ['arrays.js', { kind: 'not-text', looksLike: 'program' }],
  ['xml-without-declaration.xml', { kind: 'not-text', looksLike: 'web-page' }],
  ['chinese-header.csv', { kind: 'unclear-columns' }],
  ['cut-off.json', { kind: 'cut-off', line: 1, column: 51 }],
  ['unlabelled.txt', { kind: 'needs-pile', count: 3, samples: ['Lighthouses', 'Wet Paint', '東京タワー'] }],
])('%s is refused with its cause', (fileName, refusal) => {
  expect(importSample(fileName)).toEqual({ ok: false, refusal });
});

test.each<[string, Format, string]>([
  ['many-decks.deck.json5', 'many-decks', 'Rainy day'],
  ['against-humanity-compact.json', 'against-humanity', 'Rainy day'],
  ['against-humanity-full.json', 'against-humanity', 'Rainy day'],
  ['cardcast.json', 'cardcast', 'Rainy day'],
  ['all-bad-cards.json', 'all-bad-cards', 'Rainy day'],
  ['sheet-semicolons.csv', 'sheet', 'Family deck'],
  ['typed-list.txt', 'list', 'Office party deck'],
  ['red-dash.txt', 'list', 'red-dash'],
])('%s is understood as %s, and named %s', (fileName, format, name) => {
  expect(importSample(fileName)).toMatchObject({ format, deck: { name } });
});

describe.each<[string, (text: string) => Uint8Array | string]>([
  ['pasted', (text) => text],
  ['with a UTF-8 mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['as UTF-16 LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['as UTF-16 BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['as unmarked UTF-16 LE', (text) => Buffer.from(text, 'utf16le')],
  ['as unmarked UTF-16 BE', (text) => Buffer.from(text, 'utf16le').swap16()],
  ['with Windows line ends', (text) => text.replace(/\r?\n/g, '\r\n')],
  ['with old Mac line ends', (text) => text.replace(/\r?\n/g, '\r')],
  ['with spaces at the line ends', (text) => text.replace(/\r?\n/g, '  \n')],
  ['double-spaced', (text) => text.replace(/\r?\n/g, '\n\n')],
  ['with accents as separate marks', (text) => text.normalize('NFD')],
  ['in a code fence', (text) => `\`\`\`text\n${text}\n\`\`\`\n`],
])('saved again %s', (_, resave) => {
  test.each(texts)('%s gives the same deck', (fileName, { pile }) => {
    const [, encoding] = Object.entries(ENCODINGS).find(([mark]) => fileName.includes(mark)) ?? [];
    const answers = { pile, ...ANSWERS[fileName] };
    const original = importSample(fileName, answers);
    const again = importDeck(resave(new TextDecoder(encoding).decode(read(fileName))), {
      fileName,
      ...answers,
    });
    expect(again).toMatchObject({ deck: original.ok && original.deck });
  });
});
