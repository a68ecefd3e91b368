import * as v from 'valibot';
import { hashOf } from '../core/hash.ts';
import { LIMITS } from '../core/limits.ts';
import { longerThan, plainText } from '../core/plain-text.ts';
import type { Deck } from './card.ts';

export const DECK_FORMAT = { format: 'windfall-deck', version: 1 } as const;

/** Text from outside, made plain and held to a length. */
export function lineSchema(limit: number, shortest: 0 | 1 = 1): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.transform(plainText),
    v.check((text) => text.length >= shortest && !longerThan(text, limit)),
  );
}

export const cardSchema = v.object({ title: lineSchema(LIMITS.title), note: lineSchema(LIMITS.note, 0) });

const deckSchema = v.pipe(
  v.object({ name: lineSchema(LIMITS.deckName), red: v.array(cardSchema), green: v.array(cardSchema) }),
  v.check(({ red, green }) => red.length + green.length <= LIMITS.deckCards),
);

/** Reads a deck that a program wrote. What people wrote goes through the importer instead. */
export function parseDeck(data: unknown): Deck | undefined {
  const result = v.safeParse(deckSchema, data, { abortEarly: true });
  return result.success ? result.output : undefined;
}

/** The one spelling of a deck that is hashed and sent. */
export function deckText({ name, red, green }: Deck): string {
  return JSON.stringify({ name, red, green }, ['name', 'red', 'green', 'title', 'note']);
}

export function deckHash(deck: Deck): string {
  return hashOf(deckText(deck));
}
