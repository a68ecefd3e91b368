import { count } from '../../core/schema.ts';
import { onlyInGame, roomRequest } from '../room-request.ts';

/** The round goes on without this seat. */
export const skip = roomRequest({
  fields: { seat: count },
  by: 'host',
  inOneRound: true,
  when: onlyInGame,
  check: ({ game }, { seat }) => (game?.awaited.includes(seat) ? undefined : 'not-awaited'),
  apply: (dealer, { seat }) => dealer.change({ type: 'skip', seat }),
});
