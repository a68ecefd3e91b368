import * as v from 'valibot';
import { LIMITS } from '../core/limits.ts';
import { lineSchema } from '../core/schema.ts';
import { cardCount } from './card.ts';
import type { DeckChoice } from './packs.ts';

const LONGEST_PICTURE = 80;

/** A picture is not worth a deck or a message, so one that is malformed is dropped. */
export const pictureSchema: v.GenericSchema<unknown, string | undefined> = v.fallback(
  v.optional(v.pipe(v.string(), v.maxLength(LONGEST_PICTURE), v.regex(/^[a-z\d-]+(?:\+[a-z\d-]+)?$/))),
  undefined,
);

export const cardSchema = v.object({
  title: lineSchema(LIMITS.title),
  note: lineSchema(LIMITS.note, 0),
  picture: v.optional(pictureSchema),
});

export const deckSchema = v.pipe(
  v.object({ name: lineSchema(LIMITS.deckName), red: v.array(cardSchema), green: v.array(cardSchema) }),
  v.check((deck) => cardCount(deck) <= LIMITS.deckCards),
);

export const deckChoicesSchema: v.GenericSchema<unknown, DeckChoice[]> = v.array(
  v.object({ kind: v.picklist(['pack', 'own']), id: v.string() }),
);
