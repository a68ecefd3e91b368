import { LIMITS } from '../../core/limits.ts';
import { cardSchema } from '../../decks/deck-schema.ts';
import { isWritten } from '../decks/room-cards.ts';
import { isTaken, roomCards, setRoomCards } from '../host/room-deck.ts';
import { roomRequest, whileWritingIsOpen } from '../room-request.ts';
import { titled } from '../wire/view-schema.ts';

export const addCard = roomRequest({
  fields: { pile: titled.pile, card: cardSchema },
  by: 'member',
  when: whileWritingIsOpen,
  checkDecks(dealer, { pile, card }) {
    if (isTaken(dealer, pile, card.title)) return 'card-exists';
    return roomCards(dealer).filter(isWritten).length >= LIMITS.roomCards ? 'deck-full' : undefined;
  },
  apply(dealer, { pile, card }, { id }) {
    setRoomCards(dealer, [...roomCards(dealer), { pile, card, by: id }]);
    dealer.noteStep();
  },
});
