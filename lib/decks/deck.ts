import * as v from 'valibot';
import type { Deck } from './card.ts';
import { deckSchema } from './deck-schema.ts';

export const DECK_FORMAT = { format: 'windfall-deck', version: 1 } as const;

/** Reads a deck that a program wrote. What people wrote goes through the importer instead. */
export function parseDeck(data: unknown): Deck | undefined {
  const result = v.safeParse(deckSchema, data, { abortEarly: true });
  return result.success ? result.output : undefined;
}

/** The one spelling of a deck that is hashed and sent. */
export function deckText({ name, red, green }: Deck): string {
  return JSON.stringify({ name, red, green }, ['name', 'red', 'green', 'title', 'note', 'picture']);
}
