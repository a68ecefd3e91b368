import { memoized } from '../core/memoize.ts';
import { type Card, type Deck, type Pile, titleKey } from './card.ts';

/** A room's decks laid end to end. A card's id is its index in its pile, the same in every release. */
export type Library = Record<Pile, Card[]>;

export function libraryOf(decks: Deck[]): Library {
  return { red: decks.flatMap(({ red }) => red), green: decks.flatMap(({ green }) => green) };
}

/** The ids to deal: a title that stands in two decks is dealt once. */
export function distinctIds(cards: Card[]): number[] {
  return [...idsByTitle(cards).values()];
}

/** The id under which this title is dealt. */
export function idOf(cards: Card[], title: string): number | undefined {
  return idsByTitle(cards).get(titleKey(title));
}

export function distinctCount(cards: Card[]): number {
  return idsByTitle(cards).size;
}

/** Made once for each pile, since every view needs its count. */
const idsByTitle = memoized((cards: Card[]) => {
  const ids = new Map<string, number>();
  cards.forEach(({ title }, id) => {
    if (!ids.has(titleKey(title))) ids.set(titleKey(title), id);
  });
  return ids;
});
