import { roomRequest } from '../room-request.ts';

/** For this game only. */
export const addMinutes = roomRequest({
  by: 'host',
  when: ({ game }) => (game?.rules.timeBoxMinutes && game.stage.phase !== 'over' ? undefined : 'not-now'),
  apply: (dealer) => dealer.change({ type: 'addMinutes' }),
});
