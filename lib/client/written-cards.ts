import type { Card, Deck, Pile } from '../decks/card.ts';
import type { LoadedDecks } from '../room/decks/loaded-decks.ts';
import { isWritten, roomCardsIn, roomDeckOf } from '../room/decks/room-cards.ts';
import { type RoomView, youHost } from '../room/view.ts';

/** The room's own cards, as far as one member may read them. The rest are a surprise. */
export interface Written {
  count: number;
  yours: { pile: Pile; card: Card }[];
  /** Empty for all but the host. */
  others: Written['yours'];
}

export function writtenIn(room: RoomView, deck: Deck): Written {
  const cards = roomCardsIn(room, deck).filter(isWritten);
  const by = (you: boolean): Written['yours'] =>
    cards.flatMap(({ pile, card, by }) => ((by === room.you) === you ? { pile, card } : []));
  return { count: cards.length, yours: by(true), others: youHost(room) ? by(false) : [] };
}

/** Works them out once for each change, and holds on to the last while a newer deck is on its way. */
export class WrittenCards {
  #from: unknown[] = [];
  #written: Written = { count: 0, yours: [], others: [] };

  in(room: RoomView | undefined, decks: LoadedDecks): Written {
    const deck = room && roomDeckOf(room, decks);
    const from = [deck, room?.authors, room?.you, room?.host];
    if (room && deck && from.some((part, place) => part !== this.#from[place])) {
      this.#from = from;
      this.#written = writtenIn(room, deck);
    }
    return this.#written;
  }
}
