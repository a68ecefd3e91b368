import { LIMITS } from '../core/limits.ts';
import { type Card, cardCount, type Deck, type Pile, titleKey } from './card.ts';
import { distinctIds } from './library.ts';

// Changes to a deck. None leaves a title twice in one pile, or a deck past its limit.

export type EditFault = 'repeated' | 'full';

/** Puts a card in place of `old`, or else on top of its pile. */
export function withCard(deck: Deck, pile: Pile, card: Card, old?: Card): Deck | EditFault {
  const isOld = ({ title }: Card): boolean => title === old?.title;
  if (deck[pile].some((other) => !isOld(other) && titleKey(other.title) === titleKey(card.title)))
    return 'repeated';
  const cards = old ? deck[pile].map((other) => (isOld(other) ? card : other)) : [...deck[pile], card];
  return withinLimit({ ...deck, [pile]: cards });
}

export function withoutCard(deck: Deck, pile: Pile, { title }: Card): Deck {
  return { ...deck, [pile]: deck[pile].filter((card) => card.title !== title) };
}

/** Cards that a pile has already are left out. */
export function merged(deck: Deck, more: Pick<Deck, Pile>): Deck | 'full' {
  const join = (pile: Pile): Card[] => {
    const cards = [...deck[pile], ...more[pile]];
    return distinctIds(cards).flatMap((id) => cards[id] ?? []);
  };
  return withinLimit({ ...deck, red: join('red'), green: join('green') });
}

export function swapped(deck: Deck): Deck {
  return { ...deck, red: deck.green, green: deck.red };
}

function withinLimit(deck: Deck): Deck | 'full' {
  return cardCount(deck) > LIMITS.deckCards ? 'full' : deck;
}
