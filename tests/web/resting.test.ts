import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { closeSheet, openSheet } from '../../components/state/sheet.ts';
import { followUse } from '../../components/wiring/resting.ts';
import { NO_ROOM } from '../../lib/client/snapshot.ts';
import { DANA, room } from '../../workbench/fixtures/staged-room.ts';
import { clientWith } from '../screens/client.ts';

const A_MINUTE_MS = 60_000;

class Box {
  value = 'Da';
}

let page: EventTarget;
let report: (changes: object) => void;
let told: string[];

beforeEach(async () => {
  ({ report } = await clientWith(NO_ROOM));
  vi.useFakeTimers();
  page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('location', { search: '' });
  vi.stubGlobal('document', { hidden: false, activeElement: null, querySelector: () => null });
  vi.stubGlobal('HTMLInputElement', Box);
  const own = [];
  told = own;
  followUse({ hold: () => own.push('hold'), rest: () => own.push('rest') });
});

afterEach(() => {
  closeSheet();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function restsWithin(ms) {
  told.length = 0;
  vi.advanceTimersByTime(ms);
  return told.includes('rest');
}

it('a view is in use from its start and from each key, until it has been left alone', () => {
  expect(told).toEqual(['hold']);
  expect([restsWithin(4_000), restsWithin(1_000)]).toEqual([false, true]);
  page.dispatchEvent(new Event('keydown'));
  expect(told.at(-1)).toBe('hold');
  expect([restsWithin(4_000), restsWithin(1_000)]).toEqual([false, true]);
});

it('a resting view is in use as soon as another tab enters a room', () => {
  expect(restsWithin(A_MINUTE_MS)).toBe(true);
  report(room().seenBy(DANA));
  expect(told.at(-1)).toBe('hold');
});

it.each([
  ['in a lobby', () => report(room().seenBy(DANA))],
  ['joining', () => report({ connection: { is: 'seeking' } })],
  ['pairing', () => report({ pairing: { side: 'guest', stage: 'waiting' } })],
  ['checking the connection', () => report({ check: { findings: [], done: false } })],
  ['in a sheet', () => openSheet({ name: 'settings' })],
  ['in the editor', () => Object.assign(location, { search: '?page=decks' })],
  ['half-way through a name', () => Object.assign(document, { activeElement: new Box() })],
  ['about to join as a watcher', () => Object.assign(document, { querySelector: () => ({}) })],
])('somebody who is %s is never at rest', (_, begin) => {
  begin();
  expect(restsWithin(A_MINUTE_MS)).toBe(false);
});

it.each([
  ['a pairing that failed', () => report({ pairing: { side: 'guest', stage: 'failed' } })],
  ['a check that is done', () => report({ check: { findings: [], done: true } })],
  ['a name in a hidden tab', () => Object.assign(document, { hidden: true, activeElement: new Box() })],
])('%s holds nothing up', (_, begin) => {
  begin();
  expect(restsWithin(A_MINUTE_MS)).toBe(true);
});
