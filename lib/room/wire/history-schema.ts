import * as v from 'valibot';
import { LIMITS } from '../../core/limits.ts';
import { byNumber, count, lineSchema, listOf } from '../../core/schema.ts';
import { pictureSchema } from '../../decks/deck-schema.ts';
import type { Cheers } from '../history/history.ts';
import type { GameRecord, RoundRecord } from '../history/records.ts';
import { REACTIONS } from '../reactions.ts';
import { MOST_SEATS } from './game-schema.ts';
import { nameOrPersona, typedOfPlay } from './view-schema.ts';

const MOST_WON = 1000;

const title = lineSchema(LIMITS.title, 0);
const picture = v.optional(pictureSchema);
const pictureOrNull = v.pipe(
  pictureSchema,
  v.transform((chosen) => chosen ?? null),
);
const flag = v.optional(v.boolean());

const entry = {
  match: count,
  step: v.optional(count),
  cast: v.optional(byNumber(nameOrPersona), {}),
  dropped: flag,
};

export const roundRecord: v.GenericSchema<unknown, RoundRecord> = v.object({
  ...entry,
  id: count,
  number: count,
  judge: count,
  prompts: listOf(title, 2),
  promptPictures: v.optional(v.fallback(v.optional(listOf(pictureOrNull, 2)), undefined)),
  plays: listOf(
    v.object({ title, picture, typed: typedOfPlay, seat: v.nullish(count), unclaimed: flag, cheers: count }),
    2 * MOST_SEATS,
  ),
});

export const gameRecord: v.GenericSchema<unknown, GameRecord> = v.object({
  ...entry,
  winners: listOf(count, MOST_SEATS),
  players: listOf(
    v.object({ id: count, words: listOf(title, MOST_WON), typed: v.optional(listOf(count, MOST_WON)) }),
    MOST_SEATS,
  ),
});

export const cheers = v.object({
  round: count,
  counts: byNumber(listOf(count, REACTIONS.length)),
}) satisfies v.GenericSchema<unknown, Cheers>;
