import fc from 'fast-check';
import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import { reviewDeck } from '../../lib/decks/import/index.ts';
import { COLUMN_ROLES, LINE_ROLES, VALUE_ROLES } from '../../lib/decks/import/result.ts';
import { workbook } from '../support/workbook.ts';

// Files are made of the words that the importer reacts to, and of tracers: words that occur once, such as Zq4x.
// Wherever a tracer is put, it must come out in the deck or in the account of what was left out.

const TRACER = /Zq\d+x/g;
const RUNS = 400;

const some = (item, maxLength) => fc.array(item, { minLength: 1, maxLength });
const word = fc.constantFrom(
  ...['Red', 'green', 'Nouns', 'Adjectives', 'Title', 'Note', 'Type', 'Name', 'Text', 'Set', 'Who', 'Pick'],
);
const line = fc.oneof(
  fc.constantFrom(
    '',
    '@',
    '@',
    '- @',
    '2. @',
    '@ - @',
    '@: @',
    '[@] - (@, @)',
    '@, @',
    '# @',
    '@:',
    'Why @ _ _?',
  ),
  fc
    .tuple(fc.constantFrom('', '## ', '- '), word, fc.constantFrom('', ':', ' cards', ': @', ' (@)'))
    .map((parts) => parts.join('')),
);
const cell = fc.oneof(
  { arbitrary: fc.constantFrom('@', '@', '', '@ @.', 'red', 'green', '2'), weight: 5 },
  word,
);
const grid = fc
  .tuple(fc.array(word, { maxLength: 4 }), some(some(cell, 4), 6))
  .map(([top, rows]) => [top, ...rows]);
const key = fc.oneof(word, fc.constantFrom('cards', 'white', 'calls', 'packs', '1', '2'));
const { data } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, fc.constant('@'), some(tie('value'), 3), tie('data')),
  data: fc.dictionary(key, tie('value'), { minKeys: 1, maxKeys: 3 }),
}));

/** Puts a new tracer for each @. */
function traced(template) {
  let count = 0;
  return JSON.parse(JSON.stringify(template).replaceAll('@', () => `Zq${count++}x`));
}

/** Answers every question, and overrules a line, as the dice fall. */
async function settle(input, fileName, dice) {
  const roll = (roles, at) => roles[dice[at % dice.length] % roles.length];
  const options = {
    fileName,
    pile: 'red',
    columns: {},
    values: {},
    lines: { [dice[0] % 12]: roll(LINE_ROLES, 1) },
  };
  for (;;) {
    const review = await reviewDeck(input, options);
    const { imported, columns, values, lines } = review;
    if (!imported.refusal?.kind.startsWith('unclear')) return review;
    for (const [at, { role }] of columns.entries()) options.columns[at] = role ?? roll(COLUMN_ROLES, at);
    for (const [at, { name }] of values.entries()) options.values[name] = roll(VALUE_ROLES, at);
    for (const { id, is } of lines) if (is === 'unclear') options.lines[id] = roll(LINE_ROLES, 2);
  }
}

/** For each tracer in JSON, the nearest key above it, and the path that leads to it. */
function placesIn(value, path = '', keys = []) {
  if (typeof value === 'string') return [[value, { path, keys }]];
  return Object.entries(value).flatMap(([key, held]) =>
    Array.isArray(value)
      ? placesIn(held, `${path} ${Number(key) + 1}`, keys)
      : placesIn(held, path ? `${path} › ${key}` : key, [...keys, key]),
  );
}

const asSheets = (write, fileName) =>
  some(grid, fileName.endsWith('xlsx') ? 3 : 1)
    .map(traced)
    .map((grids) => {
      const columnOf = (tracer) =>
        grids
          .flat()
          .map((row) => row.findIndex((one) => one.includes(tracer)))
          .find((at) => at >= 0);
      const headers = (at) =>
        grids
          .flat()
          .map((row) => row[at])
          .filter(Boolean);
      const isListed = (tracer, { name, excerpt }) =>
        /^\d+$/.test(name)
          ? grids.flat().some((row) => row[columnOf(tracer)] === excerpt)
          : headers(columnOf(tracer)).some((header) => name.endsWith(header));
      return { source: grids, input: write(grids), fileName, isListed };
    });

const asData = (write, fileName) =>
  data.map(traced).map((source) => {
    const places = new Map(placesIn(source));
    const isListed = (tracer, { kind, name }) => {
      const { path, keys } = places.get(tracer);
      // An item of a list that has no key goes under a name that the importer gives it.
      return kind === 'key' ? path.startsWith(name) : keys.includes(name) || /^(?:#\d|note|card)$/.test(name);
    };
    return { source, input: write(source), fileName, isListed };
  });

test.each([
  [
    'list',
    some(line, 10)
      .map(traced)
      .map((source) => ({
        source,
        input: source.join('\n'),
        isListed: (tracer, { excerpt }) => excerpt.includes(tracer),
      })),
  ],
  ['CSV file', asSheets(([rows]) => rows.join('\n'), 'cards.csv')],
  ['workbook', asSheets((grids) => workbook({ ...grids }), 'cards.xlsx')],
  ['JSON file', asData(JSON.stringify, 'cards.json')],
  ['YAML file', asData(dump, 'cards.yaml')],
])('everything in a %s is a card, a note or a heading, or is listed as left out', async (_, file) => {
  let decks = 0;
  await fc.assert(
    fc.asyncProperty(file, fc.array(fc.nat(99), { minLength: 4, maxLength: 4 }), async (made, dice) => {
      const { imported, lines, values } = await settle(made.input, made.fileName, dice);
      if (!imported.ok) return;
      decks++;
      const { deck, skipped, unused } = imported;
      expect(lines.filter(({ flaw }) => flaw)).toHaveLength(skipped.length);
      const shown = JSON.stringify([
        deck,
        lines.filter(({ is, flaw }) => is || flaw),
        values.map(({ name }) => name),
      ]);
      const tracers = JSON.stringify(made.source).match(TRACER) ?? [];
      const lost = tracers.filter(
        (one) => !shown.includes(one) && !unused.some((entry) => made.isListed(one, entry)),
      );
      expect(lost).toEqual([]);
    }),
    { seed: 1, numRuns: RUNS },
  );
  // A refusal loses nothing, and proves nothing either.
  expect(decks).toBeGreaterThan(RUNS / 3);
});
