import { roomRequest } from '../room-request.ts';
import { isInMidGame } from '../view.ts';

export const end = roomRequest({
  by: 'host',
  when: (view) => (isInMidGame(view) ? undefined : 'not-now'),
  apply: (dealer) => dealer.change({ type: 'end' }),
});
