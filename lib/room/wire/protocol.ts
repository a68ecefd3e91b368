import * as v from 'valibot';
import { jsonIn } from '../../core/json.ts';
import { count, listOf, whole } from '../../core/schema.ts';
import { cardId } from '../../game/fields.ts';
import { RANGES, RULE_NAMES } from '../../game/rules.ts';
import { SENT_REASONS } from '../connection/close-reason.ts';
import { MOST_ENTRIES } from '../group/bounds.ts';
import { ENTRIES_PER_MESSAGE, PARTS } from '../group/comparing.ts';
import { entrySchema } from '../group/entries.ts';
import { groupSchema } from '../group/group.ts';
import { MOST_GAMES, MOST_ROUNDS } from '../history/history.ts';
import { ROUNDS_PER_MESSAGE } from '../history/retelling.ts';
import { REACTIONS } from '../reactions.ts';
import { REFUSALS } from '../refusal.ts';
import { REQUEST_TYPES, requestSchema } from '../request.ts';
import { requestFeatures } from './capabilities.ts';
import { cheers, gameRecord, roundRecord } from './history-schema.ts';
import * as field from './view-schema.ts';

/** Release n speaks version n, which may grow until that release is made. */
export const PROTOCOL_VERSION = 2;
/** What this release can do beyond the bare protocol: the rules that it knows, and the requests added since. */
export const FEATURES: string[] = [...RULE_NAMES, ...requestFeatures(REQUEST_TYPES)];

/** In UTF-16 units. At three bytes each, this stays under the 256 KiB that every browser's data channel takes. */
const LONGEST_MESSAGE = 80_000;

const seat = count;
const flag = v.boolean();
const word = v.pipe(v.string(), v.maxLength(40));
const print = field.hex(10);
const sections = v.record(word, v.unknown());

function message<const T extends string, E extends v.ObjectEntries>(t: T, entries: E) {
  return v.object({ t: v.literal(t), ...entries });
}

// docs/building/protocol.md says who sends each of these, and when.
const messageSchema = v.variant('t', [
  // The shape of `hello` never changes, so that any two releases can at least tell each other apart.
  message('hello', { version: whole(1), features: listOf(word, 500), key: field.key, nonce: field.hash }),
  message('proof', { signature: field.hex(128) }),
  message('ping', {}),
  message('bye', { why: v.fallback(v.picklist(SENT_REASONS), 'closed') }),

  message('standing', {
    as: v.picklist(['host', 'gathering', 'guest', 'seeking', 'unready']),
    pass: field.hash,
    /** A host's present stint. Whoever last saw any other shows their table. */
    stint: v.optional(field.stintId),
    /** From a guest: where its host is now. */
    lead: v.optional(field.address),
    /** From a group's host: passes for the earlier codes that some of its people still have. */
    former: v.optional(listOf(field.hash, 8)),
  }),
  message('back', { backing: flag }),
  message('rival', {
    pass: field.hash,
    term: count,
    seated: listOf(field.key, field.MOST_MEMBERS),
    known: listOf(field.key, field.MOST_MEMBERS),
    address: field.address,
    /** Whether its table's latest step was made by one person alone. */
    alone: v.optional(flag),
    /** The code by which the two have met is no longer their group's. */
    moved: v.optional(flag),
  }),

  message('join', {
    pass: field.hash,
    name: field.name,
    avatar: v.nullable(field.avatar),
    address: field.address,
    phone: flag,
    language: field.language,
    watching: flag,
    hand: listOf(cardId, RANGES.handSize[1]),
    /** The id of the last round in the sender's history. */
    heard: count,
    /** The sender's table, unless this host has shown it that one. */
    last: v.optional(field.viewSchema),
    seal: v.optional(field.seal),
    /** One of that table's decks never reached the sender. */
    lacksDeck: v.optional(flag),
    /** That table is from a group's evening that is long over. */
    spent: v.optional(flag),
    /** The sender has not left that table, but lost its host. */
    seeking: v.optional(flag),
  }),
  message('ask', { id: word, round: count, request: requestSchema }),
  message('address', { address: field.address, canRelay: v.optional(flag) }),
  message('background', { hidden: flag }),
  message('language', { language: field.language }),
  message('giveWay', {}),
  message('loading', { tenths: field.tenths }),
  message('want', { hash: field.hash, from: count, length: v.optional(count) }),
  message('piece', { hash: field.hash, from: count, text: v.pipe(v.string(), v.nonEmpty()) }),
  message('recall', {
    /** Only the latest few rounds, and those that the recap needs. */
    briefly: v.optional(flag),
    known: v.optional(v.object({ rounds: listOf(count, MOST_ROUNDS), games: listOf(count, MOST_GAMES) })),
  }),
  message('history', {
    rounds: listOf(roundRecord, ROUNDS_PER_MESSAGE),
    game: v.optional(gameRecord),
    stint: v.optional(field.stintId),
  }),
  message('sums', { group: groupSchema, sums: listOf(field.hex(6), PARTS) }),
  message('prints', { parts: listOf(whole(0, PARTS - 1), PARTS), prints: listOf(print, MOST_ENTRIES) }),
  message('remind', { prints: listOf(print, ENTRIES_PER_MESSAGE) }),
  message('memories', { entries: listOf(entrySchema, ENTRIES_PER_MESSAGE), asked: v.optional(flag) }),
  // Without a key, it is the sender's.
  message('seal', { ...field.seal.entries, key: v.optional(field.key) }),
  message('react', { round: count, card: cardId, emoji: whole(0, REACTIONS.length - 1) }),
  message('nudge', { seat }),

  message('knocking', { withTable: v.optional(flag) }),
  // Sections are checked as they are laid over the last view.
  message('view', { room: v.optional(sections), game: v.optional(v.nullable(sections)) }),
  message('done', { id: word, refusal: v.optional(v.fallback(v.picklist(REFUSALS), 'not-allowed')) }),
  message('cheers', cheers.entries),
  message('move', { address: field.address, dropped: flag }),
]);

export const MESSAGE_KINDS = messageSchema.options.map(({ entries }) => entries.t.literal);

export type Message = v.InferOutput<typeof messageSchema>;
export type MessageOf<T extends Message['t']> = Extract<Message, { t: T }>;
export type Standing = MessageOf<'standing'>['as'];

/** Never throws, whatever it is given. */
export function parseMessage(data: unknown): Message | undefined {
  return parseAs(messageSchema, data);
}

const noveltySchema = v.object({ t: word, id: v.fallback(v.optional(word), undefined) });

/** What is left of a newer release's message that this one cannot read: enough to pass over it, or to decline it. */
export function parseNovelty(data: unknown): { t: string; id?: string } | undefined {
  return parseAs(noveltySchema, data);
}

function parseAs<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T | undefined {
  if (typeof data !== 'string' || data.length > LONGEST_MESSAGE) return undefined;
  const result = v.safeParse(schema, jsonIn(data), { abortEarly: true });
  return result.success ? result.output : undefined;
}
