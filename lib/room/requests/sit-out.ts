import * as v from 'valibot';
import { count } from '../../core/schema.ts';
import { onlyInGame, roomRequest } from '../room-request.ts';
import { memberIn } from '../view.ts';

/** The host says "be right back" for somebody else, or takes that back. */
export const sitOut = roomRequest({
  fields: { seat: count, resting: v.boolean() },
  by: 'host',
  when: onlyInGame,
  check({ room }, { seat }) {
    const member = memberIn(room, seat);
    if (!member) return 'no-such-player';
    return member.watching ? 'not-allowed' : undefined;
  },
  apply: (dealer, { seat, resting }) => dealer.amend(seat, { resting }),
});
