import { findSeat, findStandingRoom } from '../capacity.ts';
import { roomRequest } from '../room-request.ts';
import { memberWith } from '../view.ts';

/** A person's place is kept for them, with their points, and they come back to it by the room's link. */
export const undoRemoval = roomRequest({
  by: 'host',
  when(view) {
    const who = view.room.removal?.who;
    if (!who || ('key' in who && memberWith(view.room, who.key))) return 'not-now';
    const { lack, spare } = 'key' in who && who.watching ? findStandingRoom(view) : findSeat(view, 'person');
    // Nobody else is put out for it.
    return lack ?? (spare === undefined ? undefined : 'seats-full');
  },
  apply(dealer) {
    const { room, game } = dealer;
    if (!room.removal) return;
    const { who, won, match, gamesWon } = room.removal;
    const byId = (a: { id: number }, b: { id: number }): number => a.id - b.id;
    room.removal = null;
    room.tally = { ...room.tally, ...(gamesWon > 0 && { [who.id]: gamesWon }) };
    if ('key' in who) {
      dealer.pardon(who.key);
      room.members = [...room.members, { ...who, status: 'gone' as const }].sort(byId);
    } else room.bots = [...room.bots, who].sort(byId);
    if (game?.match.number === match && !('key' in who && who.watching && won.length === 0))
      dealer.change({ type: 'reinstate', seat: who.id, bot: !('key' in who), won });
  },
});
