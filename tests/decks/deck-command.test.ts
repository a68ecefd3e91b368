import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { deckToJson } from '../../lib/decks/export.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'windfall-deck-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Runs as npm would for somebody who is in the folder of samples. */
function deck(...args: string[]): SpawnSyncReturns<string> {
  const env = { ...process.env, INIT_CWD: join(root, 'tests/fixtures/decks') };
  const command = ['--import', 'tsx', 'scripts/deck.ts', ...args];
  return spawnSync(process.execPath, command, { cwd: root, env, encoding: 'utf8', maxBuffer: 1e8 });
}

test("prints the deck and what was skipped, for a path from the caller's folder", () => {
  const { status, stdout } = deck('cardcast.json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    name: 'Rainy day',
    red: [{ title: 'Soup', note: '' }],
    green: [{ title: 'I never travel without ___.', note: '' }],
    skipped: [
      { where: expect.stringContaining('Card 2 of “responses”'), reason: expect.stringContaining('picture') },
    ],
    unused: [],
    headings: [],
  });
});

test('names the flags that answer its questions, and takes them', () => {
  const flagsIn = ({ stderr }: SpawnSyncReturns<string>): string[] =>
    stderr.slice(stderr.indexOf('--columns')).trim().replaceAll("'", '').split(' ');
  const columns = flagsIn(deck('chinese-header.csv'));
  expect(columns).toEqual(['--columns', 'pile,card']);
  const { stdout } = deck('chinese-header.csv', ...flagsIn(deck('chinese-header.csv', ...columns)));
  expect(JSON.parse(stdout)).toMatchObject({ red: { length: 4 }, green: { length: 3 }, skipped: [] });
});

test('suggests the piles that a form’s questions speak of', () => {
  const path = join(scratch, 'form.csv');
  writeFileSync(
    path,
    'Timestamp,Suggest a red card,Suggest a green card,Who?\n3/1/2026 10:02,Soup,Soggy,Dana\n3/1/2026 10:05,Pie,Smug,Sam',
  );
  expect(deck(path).stderr).toContain('--columns skip,red,green,skip');
});

test('prints the whole of a big deck into a pipe, in the pile asked for', () => {
  const path = join(scratch, 'big.txt');
  writeFileSync(path, Array.from({ length: 30_000 }, (_, at) => `Soggy ${at}`).join('\n'));
  expect(JSON.parse(deck(path, '--pile', 'green').stdout).green).toHaveLength(30_000);
});

test('refuses a file past the size limit', () => {
  const path = join(scratch, 'huge.txt');
  writeFileSync(path, '');
  truncateSync(path, 10_000_001);
  expect(deck(path)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('10 MB') });
});

test('reads an export past that limit', () => {
  const path = join(scratch, 'export.json');
  const picnic = { name: 'Picnic', red: [{ title: 'Soup', note: '' }], green: [] };
  writeFileSync(path, deckToJson(picnic).replace('"red"', `${' '.repeat(10_000_000)}"red"`));
  expect(JSON.parse(deck(path).stdout)).toMatchObject(picnic);
});

test.each([
  [['unlabelled.txt'], 1, '--pile red'],
  [['missing.txt'], 1, 'missing.txt'],
  [['chinese-header.csv'], 1, '1. 类型'],
  [[], 2, 'Usage'],
  [['suggestions.csv', '--columns', 'skip,blue'], 2, 'Usage'],
  [['sheet-two-columns.csv', '--columns', 'red,green,note'], 2, 'more roles'],
  [['unlabelled.txt', '--pile', 'blue'], 2, 'Usage'],
])('given %j, exits with %i and says %j on stderr', (args, status, message) => {
  expect(deck(...args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});
