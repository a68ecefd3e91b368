import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { noteLastRoom, shouldRejoin } from '../../lib/store/last-room.ts';
import { issuePass, redeemPass } from '../../lib/store/overlay-pass.ts';
import { loadOwnDecks, saveOwnDeck } from '../../lib/store/own-decks.ts';
import { markSetAsideTold, setAsideRecords } from '../../lib/store/records.ts';
import { SeenCards } from '../../lib/store/seen-cards.ts';
import { DEFAULT_SETTINGS, loadSettings, saveSettings } from '../../lib/store/settings.ts';
import { allRaw, putRaw, wipe } from '../support/database.ts';
import { fillDisk } from './full-disk.ts';

beforeEach(wipe);
afterEach(() => vi.restoreAllMocks());

describe.each([
  ['damaged', 'nonsense'],
  ['damaged', { version: 1, value: { sounds: 'loud' } }],
  ['damaged', { version: 1, value: { rules: { goal: 13 } } }],
  ['newer', { version: 3, value: { name: 'Dana' } }],
])('a %s record, %j,', (why, record) => {
  const kept = [{ key: 'settings', why, record, told: false }];

  it('is set aside when it is read', async () => {
    await putRaw({ settings: record });
    expect(await loadSettings()).toEqual(DEFAULT_SETTINGS);
    expect(await setAsideRecords()).toEqual(kept);
  });

  it('is set aside before it is written over', async () => {
    await putRaw({ settings: record });
    await saveSettings({ name: 'Sam' });
    expect([(await loadSettings()).name, await setAsideRecords()]).toEqual(['Sam', kept]);
  });

  it('stays where it is if there is no room to set it aside', async () => {
    await putRaw({ settings: record });
    fillDisk();
    expect(await saveSettings({ name: 'Sam' })).toBe(false);
    expect(await allRaw()).toEqual({ settings: record });
  });
});

it('a newer record that is only read stays for its own release, and is mentioned once', async () => {
  const record = { version: 2, value: { name: 'Ours' } };
  await putRaw({ 'deck/a': record });
  await loadOwnDecks();
  await markSetAsideTold();
  expect(await loadOwnDecks()).toEqual([]);
  expect(await allRaw()).toMatchObject({ 'deck/a': record });
  expect(await setAsideRecords()).toEqual([{ key: 'deck/a', why: 'newer', record, told: true }]);
});

it('settings of version 1 open whole, and a goal above 12 is stored only under a later version', async () => {
  await putRaw({ settings: { version: 1, value: { name: 'Dana', rules: { goal: 12, race: true } } } });
  const { rules, ...others } = await loadSettings();
  expect(rules).toEqual({ ...DEFAULT_SETTINGS.rules, goal: 12, race: true });
  expect(others).toMatchObject({ name: 'Dana', tapToHear: false });
  await saveSettings({ rules: { ...rules, goal: 30 } });
  expect((await allRaw()).settings).toMatchObject({ version: 2, value: { name: 'Dana' } });
  expect([(await loadSettings()).rules.goal, await setAsideRecords()]).toEqual([30, []]);
});

it('settings changed at once from two places are both kept, and so are those of a newer release', async () => {
  await putRaw({ settings: { version: 1, value: { theme: 'plum' } } });
  await Promise.all([saveSettings({ name: 'Dana' }), saveSettings({ sounds: true })]);
  expect(await loadSettings()).toMatchObject({ name: 'Dana', sounds: true, theme: 'plum' });
});

it('one damaged deck does not hide the others', async () => {
  const deck = { name: 'Ours', red: [{ title: 'Soup', note: '' }], green: [] };
  await putRaw({ 'deck/a': { version: 1, value: { name: 'Broken' } } });
  await saveOwnDeck('b', deck);
  expect(await loadOwnDecks()).toEqual([{ id: 'b', deck }]);
});

it('a browser rejoins by itself for half an hour, unless the room had ended', async () => {
  await noteLastRoom({ seenAt: 0 });
  expect([await shouldRejoin(29 * 60_000), await shouldRejoin(31 * 60_000)]).toEqual([true, false]);
  await noteLastRoom({ ending: 'left' });
  expect(await shouldRejoin(0)).toBe(false);
});

it('seen cards are remembered in the order in which they were last seen', async () => {
  const seen = await SeenCards.load();
  for (const title of ['Soup', 'Rain', 'SOUP']) seen.note('red', title);
  await seen.save();
  const { lastSeen } = await SeenCards.load();
  expect([lastSeen('red', 'Rain'), lastSeen('red', 'Soup'), lastSeen('green', 'Soup')]).toEqual([1, 2, 0]);
});

it("the overlay's pass works once, in its own tab, and not for long", async () => {
  const token = await issuePass(7, 0);
  const tries = [
    ['guess', 7, 0],
    [token, 8, 0],
    [token, 7, 31_000],
    [token, 7, 1],
    [token, 7, 2],
  ];
  const results = [];
  for (const attempt of tries) results.push(await redeemPass(...attempt));
  expect(results).toEqual([false, false, false, true, false]);
});
