import { count } from '../../core/schema.ts';
import { unskipRefusal } from '../../game/skipping.ts';
import { roomRequest } from '../room-request.ts';
import { youSetThePace } from '../view.ts';

/** Any player may go on without somebody, so any may think better of it, and so may the one who was skipped. */
export const unskip = roomRequest({
  fields: { seat: count },
  by: 'member',
  inOneRound: true,
  when: ({ room, game }) => (!game ? 'not-now' : youSetThePace(room) ? undefined : 'watching'),
  check: ({ game }, { seat }) => (game ? unskipRefusal(game, seat) : 'not-now'),
  apply: (dealer, { seat }) => dealer.change({ type: 'unskip', seat }),
});
