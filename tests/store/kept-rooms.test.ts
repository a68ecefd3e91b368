import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { forgetRoom, loadKeptRooms, loadRoom, markRemoved, saveRoom } from '../../lib/store/kept-rooms.ts';
import { loadLastRoom, noteLastRoom, shouldRejoin } from '../../lib/store/last-room.ts';
import { setAsideRecords } from '../../lib/store/records.ts';
import { loadKey } from '../../lib/store/release-1.ts';
import { loadRoomDeck, saveRoomDeck } from '../../lib/store/room-decks.ts';
import { roomId } from '../../lib/store/saved-room.ts';
import { allRaw, putRaw, wipe } from '../support/database.ts';
import { fillDisk } from './full-disk.ts';

const RELEASE_1 = JSON.parse(readFileSync('tests/fixtures/formats/1/store.json'));
const OLD = RELEASE_1.room.value;

beforeEach(wipe);
afterEach(() => vi.restoreAllMocks());

const secretOf = (number) => String(number).padStart(64, '0');
const idOf = (number) => roomId(secretOf(number));
const deckOf = (number) => String(number).padStart(24, '0');
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const listed = async () => (await loadKeptRooms()).map(({ seenAt }) => seenAt);

/** Its number is also when it was seen. It needs a deck of its own, and one that all share. */
async function keep(number, { alone = false, code = 'K7QM4XRP', ...changes } = {}) {
  const { room } = OLD.view;
  const members = room.members.filter(({ id }) => !alone || id === room.you);
  const decks = [0, number].map((deck) => ({ ...room.decks[0], hash: deckOf(deck) }));
  for (const { hash } of decks) await saveRoomDeck(hash, `Deck ${hash}`);
  const view = { ...OLD.view, room: { ...room, code, members, decks } };
  const saved = {
    ...OLD,
    secret: secretOf(number),
    invited: null,
    practice: false,
    stay: 1,
    view,
    ...changes,
  };
  await saveRoom(saved, number);
  return saved;
}

it('the last eight rooms are kept whole, and nothing of the one before them', async () => {
  const rooms = [];
  for (const number of upTo(9)) rooms.push(await keep(number));
  expect(await listed()).toEqual([9, 8, 7, 6, 5, 4, 3, 2]);
  for (const room of rooms.slice(1)) {
    expect(await loadRoom(roomId(room.secret))).toMatchObject(room);
    for (const { hash } of room.view.room.decks) expect(await loadRoomDeck(hash)).toBe(`Deck ${hash}`);
  }
  expect(Object.keys(await allRaw()).join()).not.toMatch(new RegExp(`${idOf(1)}|${deckOf(1)}`));
});

it('only a room with friends in it pushes out an evening with friends', async () => {
  for (const number of upTo(8)) await keep(number);
  await keep(9, { alone: true, practice: true });
  await keep(10, { alone: true });
  await keep(11, { alone: true });
  expect(await listed()).toEqual([11, 8, 7, 6, 5, 4, 3, 2, 1]);
  await keep(11);
  expect(await listed()).toEqual([11, 8, 7, 6, 5, 4, 3, 2]);
});

it('a room with a name is never pushed out, unless this browser was removed from it', async () => {
  const view = { ...OLD.view, room: { ...OLD.view.room, group: { name: 'Friday Club' } } };
  await keep(1, { view });
  await keep(2, { view });
  await markRemoved(idOf(2));
  for (const number of upTo(10)) await keep(number + 2);
  await keep(13, { alone: true });
  expect(await listed()).toEqual([13, 12, 11, 10, 9, 8, 7, 6, 5, 1]);
});

it('a practice game takes the place of the last one, and of no other room', async () => {
  await keep(1, { alone: true });
  for (const number of [2, 3, 4]) await keep(number, { alone: true, practice: true });
  expect(await listed()).toEqual([4, 1]);
});

it('a room that its member was removed from goes before an older evening', async () => {
  for (const number of upTo(8)) await keep(number);
  await markRemoved(idOf(8));
  await keep(9, { alone: true });
  expect(await listed()).toEqual([9, 7, 6, 5, 4, 3, 2, 1]);
});

it('a room keeps its earlier codes, and the names of the last people in it', async () => {
  await keep(1, { code: 'AAAAAAAA' });
  await keep(1, { code: 'BBBBBBBB', alone: true });
  expect(await loadKeptRooms()).toMatchObject([{ codes: ['AAAAAAAA', 'BBBBBBBB'], names: ['Dana', 'Sam'] }]);
});

it('an earlier stay cannot save over a later one', async () => {
  const later = await keep(1, { stay: 2 });
  await noteLastRoom({ ending: 'left' });
  await keep(1, { stay: 1, history: [] });
  expect(await loadRoom(idOf(1))).toMatchObject(later);
  expect((await loadLastRoom()).ending).toBe('left');
});

it('listing reads no whole room', async () => {
  for (const number of upTo(8)) await keep(number);
  const get = vi.spyOn(IDBObjectStore.prototype, 'get');
  expect(await listed()).toHaveLength(8);
  expect(get.mock.calls.filter(([key]) => /^room(-deck)?\//.test(key))).toEqual([]);
});

it('a damaged summary does not hide its room', async () => {
  await keep(1);
  await putRaw({ [`room-summary/${idOf(1)}`]: 'nonsense' });
  expect(await loadKeptRooms()).toMatchObject([{ id: idOf(1), names: ['Dana', 'Sam'] }]);
});

it('forgetting a room leaves just what the others need', async () => {
  await keep(1);
  const before = Object.keys(await allRaw());
  await keep(2);
  await forgetRoom(idOf(2));
  expect(Object.keys(await allRaw())).toEqual(before);
});

it('a save that fails half way changes nothing', async () => {
  const room = await keep(1);
  const before = await allRaw();
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (key.startsWith('room-summary/')) throw new DOMException('Full', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  expect(await saveRoom({ ...room, history: [] }, 2)).toBe(false);
  expect(await allRaw()).toEqual(before);
});

describe("release 1's room", () => {
  const id = roomId(OLD.secret);
  const { seenAt } = RELEASE_1['last-room'].value;
  const [{ hash }] = OLD.view.room.decks;
  const lastRoom = (changes) => ({
    'last-room': { version: 1, value: { ...RELEASE_1['last-room'].value, ...changes } },
  });
  const keys = [
    { code: 'AAAAAAAA', secret: secretOf(7) },
    { code: 'BBBBBBBB', secret: OLD.secret },
    ...RELEASE_1['room-keys'].value,
  ];
  beforeEach(() => putRaw({ ...RELEASE_1, 'room-keys': { version: 1, value: keys } }));

  async function expectWhole() {
    const [summary] = await loadKeptRooms();
    expect(summary).toMatchObject({ id, seenAt, codes: ['BBBBBBBB', 'K7QM4XRP'], names: ['Dana', 'Sam'] });
    expect(await loadRoom(id)).toMatchObject(OLD);
    expect(await loadRoomDeck(hash)).toBe(RELEASE_1[`room-deck/${hash}`].value);
    expect(await loadKey('AAAAAAAA')).toBe(secretOf(7));
    expect(await setAsideRecords()).toHaveLength(1);
  }

  it('is whole before the first save moves it, and after', async () => {
    await expectWhole();
    expect(await shouldRejoin(seenAt)).toBe(true);
    await keep(1);
    await expectWhole();
    expect(await allRaw()).not.toHaveProperty('room');
  });

  it('is whole on a full disk', async () => {
    fillDisk();
    await keep(1);
    expect(await listed()).toEqual([seenAt]);
    await expectWhole();
  });

  it('is whole after a failed join', async () => {
    await noteLastRoom({ id: idOf(1), ending: 'absent', told: false });
    await expectWhole();
  });

  it.each([
    ['later', 1, 0],
    ['earlier', -1, OLD.history.length],
  ])(
    'is not listed twice if an old tab saves it again, and the %s save is weighed',
    async (_, ms, rounds) => {
      await keep(1);
      await putRaw({
        room: { version: 1, value: { ...OLD, history: [] } },
        ...lastRoom({ seenAt: seenAt + ms }),
      });
      for (const number of [1, 2]) {
        expect(await listed()).toHaveLength(number + 1);
        expect((await loadRoom(id)).history).toHaveLength(rounds);
        await keep(2);
      }
    },
  );

  it('stays forgotten', async () => {
    await putRaw(lastRoom({ saved: false }));
    expect([await listed(), await shouldRejoin(seenAt)]).toEqual([[], false]);
    await keep(1);
    expect([await listed(), await loadRoomDeck(hash)]).toEqual([[1], undefined]);
  });

  it('stays closed to somebody who was removed', async () => {
    await putRaw(lastRoom({ ending: 'removed' }));
    expect(await loadKeptRooms()).toMatchObject([{ removed: true }]);
  });

  it('can be forgotten, with every copy of its key', async () => {
    await forgetRoom(id);
    expect(JSON.stringify(await allRaw())).not.toMatch(new RegExp(`${OLD.secret}|${hash}`));
    expect(await loadKey('AAAAAAAA')).toBe(secretOf(7));
  });
});
