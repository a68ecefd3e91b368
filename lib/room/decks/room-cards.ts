import { hashOf } from '../../core/hash.ts';
import { type Card, cardKey, type Deck, PILES, type Pile, type Titled } from '../../decks/card.ts';
import { isRoomDeck, type MemberId, type RoomRecord } from '../view.ts';
import type { LoadedDecks } from './loaded-decks.ts';

// The cards that the group has written are one deck among the room's, which every release can fetch and deal.

/** The author of the cards that bear the players' names. No member has this number. */
export const THE_ROOM: MemberId = 0;

export interface RoomCard {
  pile: Pile;
  card: Card;
  /** Missing for a blank, whose player stays a secret, and for what was written while release 1 hosted. */
  by?: MemberId;
}

/** A card's key in `authors`, which would not fit into a message with the titles themselves. */
export function markOf(pile: Pile, title: string): string {
  return hashOf(cardKey(pile, title)).slice(0, 12);
}

export function authorOf(room: RoomRecord, { pile, title }: Titled): MemberId | undefined {
  return room.authors[markOf(pile, title)];
}

/** Nothing while it is on its way here. */
export function roomDeckOf(room: RoomRecord, decks: LoadedDecks): Deck | undefined {
  const ref = room.decks.find(isRoomDeck);
  return ref ? decks.deck(ref.hash) : NO_CARDS;
}

export function roomCardsIn(room: RoomRecord, deck: Deck = NO_CARDS): RoomCard[] {
  return PILES.flatMap((pile) =>
    deck[pile].map((card) => ({ pile, card, by: authorOf(room, { pile, title: card.title }) })),
  );
}

export function blankCardsIn({ blanks }: RoomRecord): RoomCard[] {
  return blanks.map(({ pile, title }) => ({ pile, card: { title, note: '' } }));
}

/** Not the players' names, which come and go with the players. */
export function isWritten({ by }: RoomCard): boolean {
  return by !== THE_ROOM;
}

export const NO_CARDS: Deck = { name: 'Windfall', red: [], green: [] };
