import { awaited } from '../awaited.ts';
import { move } from '../move.ts';
import { patienceFor } from '../rules.ts';
import { skip } from '../skipping.ts';
import { RUNNING } from '../state.ts';

/** Skips everybody else who is keeping the table waiting. */
export const goOn = move({
  by: 'anyone',
  during: RUNNING,
  when(view, seat) {
    if (view.awaited.every((idler) => idler === seat)) return 'not-awaited';
    return view.time - view.since < patienceFor(view.rules) ? 'too-soon' : undefined;
  },
  apply(game, _, seat) {
    const idlers = awaited(game).filter((idler) => idler !== seat.id);
    skip(game, idlers);
  },
});
