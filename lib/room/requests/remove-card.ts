import { authorOf } from '../decks/room-cards.ts';
import { isCalled, roomCards, setRoomCards } from '../host/room-deck.ts';
import { onlyInLobby, roomRequest } from '../room-request.ts';
import { youHost } from '../view.ts';
import { titled } from '../wire/view-schema.ts';

/** One of the room's own cards, by its author or by the host. */
export const removeCard = roomRequest({
  fields: titled,
  by: 'member',
  when: onlyInLobby,
  check: ({ room }, card) =>
    youHost(room) || authorOf(room, card) === room.you ? undefined : 'no-such-card',
  checkDecks: (dealer, card) => (roomCards(dealer).some(isCalled(card)) ? undefined : 'no-such-card'),
  apply(dealer, card) {
    setRoomCards(
      dealer,
      roomCards(dealer).filter((old) => !isCalled(card)(old)),
    );
    dealer.noteStep();
  },
});
