import { forTheLobby } from '../decks/deck-changes.ts';
import { dropStruck } from '../host/room-deck.ts';
import { roomRequest } from '../room-request.ts';

export const toLobby = roomRequest({
  by: 'host',
  when: ({ game }) => (game?.stage.phase === 'over' ? undefined : 'not-now'),
  apply(dealer) {
    const { room, game } = dealer;
    if (!game) return;
    room.last = { ...room.last, match: game.match.number, round: game.round.id };
    dropStruck(dealer, game);
    room.decks = forTheLobby(room.decks);
    dealer.game = null;
  },
});
