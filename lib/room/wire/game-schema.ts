import * as v from 'valibot';
import { LIMITS } from '../../core/limits.ts';
import { byNumber, count, listOf, whole } from '../../core/schema.ts';
import { blankText, cardId } from '../../game/fields.ts';
import { ENDLESS, RANGES } from '../../game/rules.ts';
import { rulesSchema } from '../../game/rules-schema.ts';
import type { GameView, StageView } from '../../game/view.ts';

/** Removed seats linger until the round ends, beside those who took their places. */
export const MOST_SEATS = 3 * LIMITS.seats;
const MOST_PLAYS = 2 * MOST_SEATS + 1;

const maybeCount = v.nullable(count);
const seatIds = listOf(count, MOST_PLAYS);
export const cardIds = listOf(cardId, 1000);
const struck = listOf(cardId, LIMITS.strikes);

const face = { card: cardId, text: v.optional(blankText) };
const shown = v.object({
  ...face,
  aside: v.optional(v.boolean()),
  votes: v.optional(count),
  crowd: v.optional(count),
});
const table = listOf(shown, MOST_PLAYS);
const wins = listOf(
  v.object({ slot: count, seat: maybeCount, unclaimed: v.optional(v.boolean()) }),
  MOST_PLAYS,
);
const result = { table, wins, called: v.optional(seatIds) };
const reader = v.object({ seat: count, judge: count, right: count, of: count });
const debt = v.object({
  round: count,
  card: cardId,
  prompts: listOf(cardId, 2),
  among: seatIds,
  paidTo: v.optional(maybeCount),
});

const stage: v.GenericSchema<unknown, StageView> = v.variant('phase', [
  v.object({ phase: v.literal('choosing') }),
  v.object({ phase: v.literal('writing') }),
  v.object({ phase: v.literal('countdown'), until: count }),
  v.object({ phase: v.literal('playing'), played: seatIds, closesAt: maybeCount }),
  v.object({
    phase: v.literal('judging'),
    table: listOf(v.nullable(shown), MOST_PLAYS),
    lingering: maybeCount,
  }),
  v.object({ phase: v.literal('voting'), table }),
  v.object({ phase: v.literal('verdict'), ...result, nextAt: count, heldBy: maybeCount }),
  v.object({
    phase: v.literal('over'),
    ...result,
    winners: seatIds,
    readers: v.optional(listOf(reader, MOST_SEATS)),
  }),
]);

export const gameViewSchema = v.object({
  rules: rulesSchema,
  match: v.object({
    number: count,
    goal: whole(1, ENDLESS),
    decider: maybeCount,
    extraMinutes: v.optional(count),
    fixedJudge: v.optional(count),
  }),
  seats: listOf(
    v.object({
      id: count,
      bot: v.boolean(),
      presence: v.picklist(['present', 'absent', 'removed']),
      swapped: v.boolean(),
      missed: v.optional(count),
    }),
    MOST_SEATS,
  ),
  won: listOf(cardIds, MOST_SEATS),
  debts: v.optional(listOf(debt, 1000), []),
  written: byNumber(blankText),
  struck: v.optional(v.object({ answers: struck, prompts: struck }), { answers: [], prompts: [] }),
  round: v.object({
    id: count,
    number: count,
    judge: count,
    prompts: listOf(cardId, 2),
    out: seatIds,
    skipped: v.optional(seatIds),
    relieved: v.optional(count),
    after: v.optional(v.picklist(['void', 'unjudged', 'restart', 'redrawn'])),
  }),
  stage,
  awaited: seatIds,
  stop: v.nullable(v.picklist(['break', 'alone', 'short'])),
  time: count,
  since: count,
  hand: listOf(cardId, RANGES.handSize[1]),
  played: listOf(v.object(face), 2),
  offer: listOf(listOf(v.object(face), 2), 2),
  chosen: v.optional(listOf(v.object(face), 2), []),
  vote: maybeCount,
  swappedCard: v.optional(v.boolean(), false),
  guess: v.nullish(cardId, null),
  reads: v.optional(byNumber(v.tuple([count, count])), {}),
  favourite: v.nullish(cardId, null),
}) satisfies v.GenericSchema<unknown, GameView>;
