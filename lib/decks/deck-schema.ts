import * as v from 'valibot';
import { LIMITS } from '../core/limits.ts';
import { lineSchema } from '../core/schema.ts';
import { cardCount } from './card.ts';

export const cardSchema = v.object({ title: lineSchema(LIMITS.title), note: lineSchema(LIMITS.note, 0) });

export const deckSchema = v.pipe(
  v.object({ name: lineSchema(LIMITS.deckName), red: v.array(cardSchema), green: v.array(cardSchema) }),
  v.check((deck) => cardCount(deck) <= LIMITS.deckCards),
);
