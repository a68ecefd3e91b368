import { LIMITS } from '../../core/limits.ts';
import { idOf } from '../../decks/library.ts';
import { sideOf } from '../../game/faces.ts';
import { isTaken } from '../host/room-deck.ts';
import { onlyInGame, roomRequest } from '../room-request.ts';
import { titled } from '../wire/view-schema.ts';

/** Takes a card of any deck out of the game. If it is one of the room's own, it leaves the room with the game. */
export const strikeCard = roomRequest({
  fields: titled,
  by: 'host',
  when: onlyInGame,
  check: ({ game }, { pile }) =>
    game && game.struck[sideOf(game.rules, pile)].length >= LIMITS.strikes ? 'too-many-struck' : undefined,
  checkDecks: (dealer, { pile, title }) => (isTaken(dealer, pile, title) ? undefined : 'no-such-card'),
  apply(dealer, { pile, title }) {
    const card = idOf(dealer.library[pile], title);
    if (card !== undefined) dealer.change({ type: 'strike', side: sideOf(dealer.room.rules, pile), card });
  },
});
