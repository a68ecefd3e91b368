export const PILES = ['red', 'green'] as const;
export type Pile = (typeof PILES)[number];

export function otherPile(pile: Pile): Pile {
  return pile === 'red' ? 'green' : 'red';
}

export interface Card {
  title: string;
  /** A red card's quip, or a green card's synonyms. May be empty. */
  note: string;
  /** What its author chose: a picture, or `PLAIN`. Without one, each screen suggests a picture from the title. */
  picture?: string;
  /** On a card that is dealt from a pack, which each screen shows in its own language. No deck stores it. */
  builtIn?: boolean;
}

/** The choice of no picture. */
export const PLAIN = 'plain';

/** The card with this choice of picture, or with none. */
export function withPicture({ title, note }: Card, picture: string | undefined): Card {
  return picture === undefined ? { title, note } : { title, note, picture };
}

export interface Deck {
  name: string;
  red: Card[];
  green: Card[];
}

export function asBuiltIn(deck: Deck): Deck {
  const marked = (pile: Pile): Card[] => deck[pile].map((card) => ({ ...card, builtIn: true }));
  return { ...deck, red: marked('red'), green: marked('green') };
}

export function sizeOf({ red, green }: Deck): Record<Pile, number> {
  return { red: red.length, green: green.length };
}

export function cardCount({ red, green }: Deck): number {
  return red.length + green.length;
}

/** Two cards of one pile with the same key are the same card. */
export function titleKey(title: string): string {
  return title.toLowerCase().replace(/[‘’]/g, "'");
}

/** The same, among both piles. */
export function cardKey(pile: Pile, title: string): string {
  return `${pile} ${titleKey(title)}`;
}

/** A card as people name it, whichever deck it is in. */
export interface Titled {
  pile: Pile;
  title: string;
}

export function without(deck: Deck, cards: Titled[]): Deck {
  const keys = new Set(cards.map(({ pile, title }) => cardKey(pile, title)));
  const rest = (pile: Pile): Card[] => deck[pile].filter(({ title }) => !keys.has(cardKey(pile, title)));
  return keys.size > 0 ? { ...deck, red: rest('red'), green: rest('green') } : deck;
}

/** Which colour is held in hands, and which the judge turns up. */
export function pilesFor({ turnovers }: { turnovers: boolean }): { answers: Pile; prompts: Pile } {
  return turnovers ? { answers: 'green', prompts: 'red' } : { answers: 'red', prompts: 'green' };
}

/** "My Shoes" belongs to the judge: this gives "Shoes". */
export function judgesThing(title: string): string | undefined {
  return /^my (.+)/i.exec(title)?.[1];
}
