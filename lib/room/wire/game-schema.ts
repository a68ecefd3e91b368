import * as v from 'valibot';
import { LIMITS } from '../../core/limits.ts';
import { lineSchema } from '../../decks/deck.ts';
import { BASIC, RANGES, type Rules, SWITCHES } from '../../game/rules.ts';
import type { GameView, StageView } from '../../game/view.ts';

export function whole(least = 0, most = 2 ** 40): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export function listOf<T>(item: v.GenericSchema<unknown, T>, most: number): v.GenericSchema<unknown, T[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

/** A map whose keys are whole numbers. */
export function byNumber<T>(value: v.GenericSchema<T>): v.GenericSchema<unknown, Record<number, T>> {
  return v.record(v.pipe(v.string(), v.regex(/^-?\d{1,12}$/)), value);
}

/** Removed seats linger until the round ends, beside those who took their places. */
export const MOST_SEATS = 3 * LIMITS.seats;
const MOST_PLAYS = 2 * MOST_SEATS + 1;

export const count = whole();
export const cardId = whole(-1000);
export const blankText = lineSchema(LIMITS.blank, 0);
const maybeCount = v.nullable(count);
const seatIds = listOf(count, MOST_PLAYS);
const cardIds = listOf(cardId, 1000);

export const ruleChanges = v.object(
  Object.fromEntries([
    ...SWITCHES.map((name) => [name, v.exactOptional(v.boolean())]),
    ...Object.entries(RANGES).map(([name, [least, most]]) => [name, v.exactOptional(whole(least, most))]),
  ]),
) as v.GenericSchema<unknown, Partial<Rules>>;

/** A rule that the other side has never heard of is off. */
export const rulesSchema: v.GenericSchema<unknown, Rules> = v.pipe(
  ruleChanges,
  v.transform((rules) => ({ ...BASIC, ...rules })),
);

const face = { card: cardId, text: v.optional(blankText) };
const shown = v.object({ ...face, aside: v.optional(v.boolean()), votes: v.optional(count) });
const table = listOf(shown, MOST_PLAYS);
const wins = listOf(v.object({ slot: count, seat: maybeCount }), MOST_PLAYS);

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
  v.object({ phase: v.literal('verdict'), table, wins, nextAt: count, heldBy: maybeCount }),
  v.object({ phase: v.literal('over'), table, wins, winners: seatIds }),
]);

export const gameViewSchema: v.GenericSchema<unknown, GameView> = v.object({
  rules: rulesSchema,
  match: v.object({ number: count, goal: whole(1, RANGES.goal[1]), decider: maybeCount }),
  seats: listOf(
    v.object({
      id: count,
      bot: v.boolean(),
      presence: v.picklist(['present', 'absent', 'removed']),
      swapped: v.boolean(),
    }),
    MOST_SEATS,
  ),
  won: listOf(cardIds, MOST_SEATS),
  written: byNumber(blankText),
  round: v.object({
    id: count,
    number: count,
    judge: count,
    prompts: listOf(cardId, 2),
    out: seatIds,
    after: v.optional(v.picklist(['void', 'restart'])),
  }),
  stage,
  awaited: seatIds,
  stop: v.nullable(v.picklist(['break', 'alone', 'short'])),
  time: count,
  since: count,
  hand: listOf(cardId, RANGES.handSize[1]),
  played: listOf(v.object(face), 2),
  offer: listOf(listOf(v.object(face), 2), 2),
  vote: maybeCount,
});
