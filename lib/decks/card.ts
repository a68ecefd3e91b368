export const PILES = ['red', 'green'] as const;
export type Pile = (typeof PILES)[number];

export interface Card {
  title: string;
  /** A red card's quip, or a green card's synonyms. May be empty. */
  note: string;
}

export interface Deck {
  name: string;
  red: Card[];
  green: Card[];
}

/** Two cards of one pile with the same key are the same card. */
export function titleKey(title: string): string {
  return title.toLowerCase().replace(/[‘’]/g, "'");
}
