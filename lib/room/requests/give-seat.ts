import { count } from '../../core/schema.ts';
import { whereaboutsOf } from '../host/whereabouts.ts';
import { roomRequest } from '../room-request.ts';
import { memberIn } from '../view.ts';

/** The seat keeps its name, hand and score, and takes the key of `to`, who gives up their own. */
export const giveSeat = roomRequest({
  fields: { seat: count, to: count },
  by: 'host',
  check({ room }, { seat, to }) {
    const [owner, taker] = [memberIn(room, seat), memberIn(room, to)];
    if (!owner || !taker) return 'no-such-player';
    return owner.status === 'here' || taker.status !== 'here' || to === room.host ? 'not-allowed' : undefined;
  },
  apply(dealer, { seat, to }) {
    const taker = memberIn(dealer.room, to);
    if (!taker) return;
    dealer.amend(seat, { key: taker.key, ...whereaboutsOf(taker), status: 'here', resting: false });
    dealer.seatEveryone();
    dealer.remove(to);
  },
});
