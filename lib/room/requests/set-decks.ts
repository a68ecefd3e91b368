import { onlyInLobby, roomRequest } from '../room-request.ts';
import { isRoomDeck } from '../view.ts';
import { deckRefs, fitsRoom } from '../wire/view-schema.ts';

/** The room's own cards stay, whatever else is chosen. */
export const setDecks = roomRequest({
  fields: { decks: deckRefs },
  by: 'host',
  when: onlyInLobby,
  check: (_, { decks }) => (fitsRoom(decks) ? undefined : 'deck-full'),
  checkDecks: (dealer, { decks }) => (dealer.decks.missing(decks).length > 0 ? 'no-such-card' : undefined),
  apply({ room }, { decks }) {
    room.decks = [...decks.filter((ref) => !isRoomDeck(ref)), ...room.decks.filter(isRoomDeck)];
  },
});
