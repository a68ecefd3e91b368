import * as v from 'valibot';
import { hashOf } from '../../core/hash.ts';
import { LIMITS } from '../../core/limits.ts';
import { count, lineSchema, listOf, whole } from '../../core/schema.ts';
import { cardSchema } from '../../decks/deck-schema.ts';
import { rulesSchema } from '../../game/rules-schema.ts';
import { markOf } from '../decks/room-cards.ts';
import * as field from '../wire/view-schema.ts';
import { groupName } from './group.ts';

// A group's memory is a set of entries. Of two with the same kind and id the higher `rank` stands, so sets merge in any order.

/** What nine hex digits hold. As a time, it is in seconds. */
export const HIGHEST_RANK = 16 ** 9 - 1;

const tag = field.hex(12);
const gameId = field.hex(20);
const title = lineSchema(LIMITS.title);

function entry<const K extends string, E extends v.ObjectEntries>(
  kind: K,
  id: v.GenericSchema<string>,
  fields: E,
) {
  return v.object({ kind: v.literal(kind), id, rank: whole(0, HIGHEST_RANK), ...fields });
}

const only = v.literal('');

export const entrySchema = v.pipe(
  v.variant('kind', [
    // These rank by when they were written.
    entry('name', only, { value: groupName }),
    entry('code', only, { value: field.code }),
    entry('rules', only, { value: rulesSchema }),
    // By key. `code` is the last that they are known to have.
    entry('person', field.key, {
      name: field.name,
      avatar: field.avatar,
      code: field.code,
      evening: field.hex(16),
      release1: v.optional(v.boolean()),
    }),
    entry('card', field.hex(12), {
      /** Missing once it has been taken out. */
      face: v.optional(v.object({ pile: field.titled.pile, card: cardSchema })),
      by: v.optional(tag),
    }),
    // A game ranks by how much people have played in it.
    entry('game', gameId, {
      round: count,
      isOver: v.boolean(),
      results: listOf(v.object({ who: tag, points: whole(0, 9999), won: v.boolean() }), LIMITS.seats),
    }),
    // All of one person's games up to `through`. It ranks by their number.
    entry('total', tag, { through: gameId, wins: count, points: count }),
    // A play ranks by its reactions.
    entry('play', field.hex(26), {
      prompts: listOf(title, 2),
      title,
      typed: field.typedOfPlay,
      won: v.boolean(),
      by: v.optional(tag),
    }),
  ]),
  v.check((one) => one.kind !== 'card' || !one.face || one.id === markOf(one.face.pile, one.face.card.title)),
);

export type Entry = v.InferOutput<typeof entrySchema>;
export type Kind = Entry['kind'];
export type EntryOf<K extends Kind> = Extract<Entry, { kind: K }>;

export function ofKind<K extends Kind>(entries: Entry[], kind: K): EntryOf<K>[] {
  return entries.filter((one): one is EntryOf<K> => one.kind === kind);
}

/** Stands for a key where there are many. */
export function tagOf(key: string): string {
  return key.slice(-12);
}

/** Digits of one width, so that ids which are built of them sort as text. */
export function digits(number: number, width: number): string {
  return Math.min(number, 16 ** width - 1)
    .toString(16)
    .padStart(width, '0');
}

/** Match numbers repeat from evening to evening. */
export function gameIdOf(evening: string, match: number): string {
  return evening + digits(match, 4);
}

/** Of a game or a play. */
export function eveningOf({ id }: EntryOf<'game' | 'play'>): string {
  return id.slice(0, 16);
}

/** When that evening began, in seconds. */
export function startOf(evening: string): number {
  return Number.parseInt(evening.slice(0, 9), 16);
}

export function byId(one: { id: string }, other: { id: string }): number {
  return Number(one.id > other.id) - Number(one.id < other.id);
}

/** Any two are in the same order for everybody. At equal rank, the one that says more stands. */
export function outranks(one: Entry, other: Entry): boolean {
  if (one.rank !== other.rank) return one.rank > other.rank;
  const [mine, theirs] = [JSON.stringify(one), JSON.stringify(other)];
  return mine.length === theirs.length ? mine > theirs : mine.length > theirs.length;
}

const prints = new WeakMap<Entry, string>();

/** A short hash, by which two members find out what each lacks. */
export function printOf(one: Entry): string {
  const print = prints.get(one) ?? hashOf(one).slice(0, 10);
  prints.set(one, print);
  return print;
}
