import * as v from 'valibot';
import { cardSchema } from '../../decks/deck-schema.ts';
import { authorOf } from '../decks/room-cards.ts';
import { isCalled, isTaken, roomCards, setRoomCards } from '../host/room-deck.ts';
import { roomRequest, whileWritingIsOpen } from '../room-request.ts';
import { titled } from '../wire/view-schema.ts';

/** Only by its author. It may change its pile too. */
export const editCard = roomRequest({
  fields: { was: v.object(titled), pile: titled.pile, card: cardSchema },
  by: 'member',
  when: whileWritingIsOpen,
  check: ({ room }, { was }) => (authorOf(room, was) === room.you ? undefined : 'no-such-card'),
  checkDecks(dealer, { was, pile, card }) {
    if (!roomCards(dealer).some(isCalled(was))) return 'no-such-card';
    const keepsItsTitle = isCalled(was)({ pile, card });
    return !keepsItsTitle && isTaken(dealer, pile, card.title) ? 'card-exists' : undefined;
  },
  apply(dealer, { was, pile, card }, { id }) {
    setRoomCards(
      dealer,
      roomCards(dealer).map((old) => (isCalled(was)(old) ? { pile, card, by: id } : old)),
    );
    dealer.noteStep();
  },
});
