import * as v from 'valibot';
import { ofKind } from '../room/group/entries.ts';
import { memberIn } from '../room/view.ts';
import type { Format } from './format.ts';
import { reviseLastRoom } from './last-room.ts';
import { keysUnder, type Reader, read, type Transaction, transact } from './records.ts';
import { dropKeysOf, type OldRoom, readOldRoom, takeOldRoom } from './release-1.ts';
import { dropRoomDecksBut } from './room-decks.ts';
import { roomId, type SavedRoom, savedRoomFormat } from './saved-room.ts';

/** Enough to list a saved room and to recognise it, without reading it. */
export interface KeptRoom {
  id: string;
  /** A group's. */
  name?: string;
  /** The present one is last. */
  codes: string[];
  /** The other people, or the last that there were. */
  names: string[];
  /** Their public keys, and in a group those of its other evenings. */
  keys: string[];
  /** By hash. */
  decks: string[];
  /** 0 if it is not known. */
  seenAt: number;
  practice: boolean;
  stay: number;
  /** By its host, so there is no way back. The key stays, or the ban would not hold. */
  removed: boolean;
}

const ROOMS_KEPT = 8;
const CODES_KEPT = 16;
const ROOM = 'room/';
const SUMMARY = 'room-summary/';

const words = v.array(v.string());
const format: Format<KeptRoom> = {
  version: 1,
  schema: v.object({
    id: v.string(),
    name: v.optional(v.string()),
    codes: words,
    names: words,
    keys: words,
    decks: words,
    seenAt: v.number(),
    practice: v.boolean(),
    stay: v.number(),
    removed: v.boolean(),
  }),
};

const store: Reader = { read, keysUnder };

export function hadFriends({ names, removed }: KeptRoom): boolean {
  return names.length > 0 && !removed;
}

/** Whether this browser may open the room as its group's. */
export function isGroup({ name, removed }: KeptRoom): boolean {
  return name !== undefined && !removed;
}

/** The latest first. */
export async function loadKeptRooms(from = store): Promise<KeptRoom[]> {
  // In this order, a room that is being moved is found in one place or in both.
  const old = await readOldRoom(from);
  const ids = (await from.keysUnder(ROOM)).map((key) => key.slice(ROOM.length));
  const found = await Promise.all(ids.map((id) => loadSummary(from, id)));
  return [...found, old && summaryOfOld(old)]
    .filter((room) => room !== undefined)
    .sort((a, b) => b.seenAt - a.seenAt)
    .filter((room, index, all) => all.findIndex(({ id }) => id === room.id) === index);
}

export async function loadRoom(id: string): Promise<SavedRoom | undefined> {
  const old = await readOldRoom(store);
  const isOld = old && roomId(old.room.secret) === id && (await isNewest(store, old));
  return isOld ? old.room : read(ROOM + id, savedRoomFormat);
}

/** Also makes it the room that this browser means to be in. */
export function saveRoom(room: SavedRoom, seenAt: number): Promise<boolean> {
  const id = roomId(room.secret);
  return change(async (records) => {
    const before = await records.read(SUMMARY + id, format);
    // A frozen tab that wakes must not undo what another has saved since it took over.
    if (before && before.stay > room.stay) return;
    const summary = summaryOf(room, seenAt, before);
    await put(records, room, summary);
    await reviseLastRoom(records, { id, seenAt, ending: null, told: true });
    const needsTheSameSpace =
      before && hadFriends(before) === hadFriends(summary) && String(before.decks) === String(summary.decks);
    if (!needsTheSameSpace) await makeSpace(records, summary);
  });
}

export function markRemoved(id: string): Promise<boolean> {
  return change((records) => records.revise(SUMMARY + id, format, (old) => old && { ...old, removed: true }));
}

/** Its key, its table, its history, and the decks that no other room needs. */
export function forgetRoom(id: string): Promise<boolean> {
  return change(async (records) => {
    await drop(records, id);
    await dropUnusedDecks(records);
  });
}

function change(work: (records: Transaction) => Promise<void>): Promise<boolean> {
  return transact(async (records) => {
    const old = await takeOldRoom(records);
    if (old && (await isNewest(records, old))) await put(records, old.room, summaryOfOld(old));
    await work(records);
  });
}

async function put(records: Transaction, room: SavedRoom, summary: KeptRoom): Promise<void> {
  await records.write(ROOM + summary.id, savedRoomFormat, room);
  await records.write(SUMMARY + summary.id, format, summary);
}

async function drop(records: Transaction, id: string): Promise<void> {
  await records.write(ROOM + id, savedRoomFormat, undefined);
  records.discard(SUMMARY + id);
  await dropKeysOf(records, id);
}

/**
 * Only a room with friends in it pushes out another such. The rest share the places that are left, or one spare
 * place, since any room begins with nobody else in it. A practice game lasts until the next. A group stays, and takes no place.
 */
async function makeSpace(records: Transaction, present: KeptRoom): Promise<void> {
  const all = [present, ...(await loadKeptRooms(records)).filter(({ id }) => id !== present.id)];
  const rooms = all.filter((room) => !isGroup(room));
  const evenings = rooms.filter(hadFriends).slice(0, ROOMS_KEPT);
  const rest = rooms.filter((room) => !hadFriends(room));
  const lastPractice = rest.find(({ practice }) => practice);
  const others = rest
    .filter((room) => !room.practice || room === lastPractice)
    .slice(0, Math.max(1, ROOMS_KEPT - evenings.length));
  for (const room of rooms)
    if (!evenings.includes(room) && !others.includes(room)) await drop(records, room.id);
  await dropUnusedDecks(records);
}

async function dropUnusedDecks(records: Transaction): Promise<void> {
  const needed = (await loadKeptRooms(records)).flatMap(({ decks }) => decks);
  await dropRoomDecksBut(records, needed);
}

/** A damaged summary does not hide its room. */
async function loadSummary(from: Reader, id: string): Promise<KeptRoom | undefined> {
  const summary = await from.read(SUMMARY + id, format);
  if (summary) return summary;
  const room = await from.read(ROOM + id, savedRoomFormat);
  return room && summaryOf(room, 0);
}

/** A tab that still runs release 1 can save a room again after it has been moved. */
async function isNewest(from: Reader, { room, seenAt }: OldRoom): Promise<boolean> {
  const moved = await from.read(SUMMARY + roomId(room.secret), format);
  return !moved || moved.seenAt < seenAt;
}

function summaryOf(
  { secret, practice, stay, memory = [], view: { room } }: SavedRoom,
  seenAt: number,
  before?: Pick<KeptRoom, 'codes' | 'names'>,
): KeptRoom {
  const others = room.members.filter(({ id }) => id !== room.you);
  const own = memberIn(room, room.you)?.key;
  const regulars = ofKind(memory, 'person').flatMap(({ id }) =>
    id === own || room.bans.includes(id) ? [] : id,
  );
  const earlierCodes = before?.codes.filter((code) => code !== room.code) ?? [];
  return {
    id: roomId(secret),
    ...(room.group && { name: room.group.name }),
    codes: [...earlierCodes, room.code].slice(-CODES_KEPT),
    names: others.length > 0 ? others.map(({ name }) => name) : (before?.names ?? []),
    keys: [...new Set([...others.map(({ key }) => key), ...regulars])],
    decks: room.decks.map(({ hash }) => hash),
    seenAt,
    practice,
    stay,
    removed: false,
  };
}

function summaryOfOld({ room, codes, seenAt, removed }: OldRoom): KeptRoom {
  return { ...summaryOf(room, seenAt, { codes, names: [] }), removed };
}
