import { count } from '../../core/schema.ts';
import { wonBy } from '../../game/view.ts';
import { roomRequest } from '../room-request.ts';
import { memberIn } from '../view.ts';

/** A person is banned too. */
export const remove = roomRequest({
  fields: { seat: count },
  by: 'host',
  check({ room }, { seat }) {
    if (seat === room.host) return 'not-allowed';
    return [...room.members, ...room.bots].some(({ id }) => id === seat) ? undefined : 'no-such-player';
  },
  apply(dealer, { seat }) {
    const { room, game } = dealer.ownView;
    const member = memberIn(room, seat);
    const who = member ?? room.bots.find(({ id }) => id === seat);
    const [won, match] = game ? [wonBy(game, seat), game.match.number] : [[], 0];
    dealer.room.removal = who ? { who, won, match, gamesWon: room.tally[seat] ?? 0 } : null;
    if (member) dealer.ban(member.key);
    else dealer.remove(seat);
  },
});
