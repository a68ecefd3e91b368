import type { Card } from './card.ts';

// A record keeps only the titles of its cards, and one that somebody typed may be spelt like a built-in one.

export interface Typed {
  /** The places, among the titles that it goes with, of those that are from no pack. Release 1 did not say. */
  typed?: number[];
}

export function typedAmong(cards: Card[]): Typed {
  const typed = cards.flatMap(({ builtIn }, place) => (builtIn ? [] : place));
  return typed.length > 0 ? { typed } : {};
}

export function cardsTitled(titles: string[], { typed = [] }: Typed): Card[] {
  return titles.map((title, place) => ({ title, note: '', builtIn: !typed.includes(place) }));
}

/** A play's `typed` goes with its prompts and then its own title. */
export function cardsOfPlay(
  prompts: string[],
  play: Typed & { title: string },
): { prompts: Card[]; answer: Card } {
  const cards = cardsTitled([...prompts, play.title], play);
  return { prompts: cards.slice(0, -1), answer: cards.at(-1) as Card };
}
