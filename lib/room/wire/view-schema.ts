import * as v from 'valibot';
import { LIMITS } from '../../core/limits.ts';
import { byNumber, count, lineSchema, listOf, whole } from '../../core/schema.ts';
import { PILES } from '../../decks/card.ts';
import { rulesSchema } from '../../game/rules-schema.ts';
import { BROKER_ID_PATTERN } from '../../link/broker-id.ts';
import { socketAddress } from '../../link/servers.ts';
import { CODE_PATTERN } from '../code.ts';
import { groupSchema } from '../group/group.ts';
import { MOST_STINTS } from '../lineage/lineage.ts';
import type { DeckRef, View } from '../view.ts';
import { cardIds, gameViewSchema, MOST_SEATS } from './game-schema.ts';

export const MOST_MEMBERS = LIMITS.seats + LIMITS.watchers;
export const MOST_BANS = 100;
export const MOST_KNOCKS = 8;
/** They travel in the view, all of them at each change. */
export const MOST_BLANKS_KEPT = 100;
/** For all of a room's decks together. As JSON, the largest deck file takes somewhat more than its own size. */
const MOST_DECK_TEXT = 3 * LIMITS.deckBytes;
const ROOM_CARDS_TEXT = 1_000_000;

/** Whether these decks can go on one table, leaving space for the room's own cards. */
export function fitsRoom(decks: DeckRef[]): boolean {
  return decks.length <= LIMITS.decks && totalSize(decks) <= MOST_DECK_TEXT;
}

function totalSize(decks: DeckRef[]): number {
  return decks.reduce((sum, { size }) => sum + size, 0);
}

export function hex(length: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.length(length), v.regex(/^[0-9a-f]*$/));
}

export const key = hex(64);
export const hash = hex(24);
export const stintId = hex(8);
export const name = lineSchema(LIMITS.name);
export const nameOrPersona = v.union([name, count]);
export const avatar = whole(0, 999);
export const tenths = whole(0, 10);
export const address = v.nullable(v.pipe(v.string(), v.regex(BROKER_ID_PATTERN)));
export const code = v.pipe(v.string(), v.regex(CODE_PATTERN));
export const typedOfPlay = v.optional(listOf(whole(0, 2), 3));
/** Any tag, since a later release may have more languages. */
export const language = v.optional(v.pipe(v.string(), v.regex(/^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}$/)));
export const policy = v.object({
  locked: v.boolean(),
  openDeck: v.boolean(),
  nameCards: v.optional(v.boolean()),
  firstJudge: v.nullable(count),
  fixedJudge: v.optional(v.nullable(count)),
});
export const titled = { pile: v.picklist(PILES), title: lineSchema(LIMITS.title) };

export const deckRefs: v.GenericSchema<unknown, DeckRef[]> = v.pipe(
  listOf(
    v.object({
      hash,
      name: lineSchema(LIMITS.deckName),
      size: count,
      source: v.object({
        kind: v.picklist(['pack', 'own', 'room']),
        id: v.pipe(v.string(), v.regex(/^[\w-]{0,40}$/)),
      }),
      added: v.optional(v.boolean()),
      dropped: v.optional(v.boolean()),
    }),
    // The room's own cards make one more.
    LIMITS.decks + 1,
  ),
  v.check((decks) => totalSize(decks) <= MOST_DECK_TEXT + ROOM_CARDS_TEXT),
);

const member = v.object({
  id: count,
  key,
  name,
  avatar,
  address,
  phone: v.boolean(),
  language,
  relayed: v.optional(v.boolean()),
  canRelay: v.optional(v.boolean()),
  release1: v.optional(v.boolean()),
  latecomer: v.optional(v.boolean()),
  status: v.picklist(['here', 'away', 'gone', 'left']),
  watching: v.boolean(),
  resting: v.boolean(),
  departure: v.optional(count),
});

const bot = v.object({ id: count, persona: count });
const removal = v.object({ who: v.union([member, bot]), won: cardIds, match: count, gamesWon: count });

const stint = v.object({ id: stintId, steps: count, plays: count, alone: v.boolean() });

const dispute = v.object({
  key,
  name,
  alone: v.boolean(),
  scoresheet: v.nullable(
    v.object({
      match: count,
      round: count,
      scores: listOf(v.object({ who: nameOrPersona, points: count }), MOST_SEATS),
    }),
  ),
});

export const roomViewSchema = v.object({
  code,
  term: count,
  host: count,
  rev: count,
  members: listOf(member, MOST_MEMBERS),
  bots: listOf(bot, LIMITS.seats),
  bans: listOf(key, MOST_BANS),
  reported: v.optional(listOf(key, MOST_BANS), []),
  removal: v.nullish(removal, null),
  pardons: v.optional(listOf(key, MOST_BANS), []),
  group: v.nullish(groupSchema, null),
  policy,
  relay: v.optional(v.nullable(socketAddress)),
  rules: rulesSchema,
  decks: deckRefs,
  authors: v.optional(v.pipe(v.record(hex(12), count), v.maxEntries(LIMITS.roomCards + LIMITS.seats)), {}),
  blanks: v.optional(listOf(v.object(titled), MOST_BLANKS_KEPT), []),
  tally: byNumber(count),
  last: v.object({ member: count, match: count, round: count }),
  lineage: v.optional(listOf(stint, MOST_STINTS + 1), []),
  you: count,
  heirs: listOf(count, MOST_MEMBERS),
  door: v.picklist(['opening', 'slow', 'open', 'down', 'none']),
  supply: v.object({ red: count, green: count }),
  loading: v.optional(byNumber(tenths), {}),
  starting: v.optional(v.boolean(), false),
  knocks: listOf(v.object({ key, name }), MOST_KNOCKS),
  dispute: v.nullish(dispute, null),
  cutOff: v.optional(v.boolean(), false),
  missedCall: v.optional(v.boolean(), false),
});

export const viewSchema: v.GenericSchema<unknown, View> = v.object({
  room: roomViewSchema,
  game: v.nullable(gameViewSchema),
});

export const seal = v.object({ of: hash, key, signature: hex(128) });
