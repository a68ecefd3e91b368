import type { ObjectEntries } from 'valibot';
import type { Tagged } from '../core/tagged.ts';
import type { Move } from './move.ts';
import * as moves from './moves/index.ts';
import type { Outcome } from './refusal.ts';
import { takesPart } from './seats.ts';
import type { SeatId } from './state.ts';
import type { GameView } from './view.ts';

/** A move as somebody makes it: its type and its fields. */
export type Action = Tagged<typeof moves>;

export const MOVES: Record<Action['type'], Move<ObjectEntries>> = moves;

/**
 * Why this seat may not make the move. The engine, the screens and the bots all ask here.
 * Given only a type, it says why no move of that kind may be made.
 */
export function moveRefusal(view: GameView, seat: SeatId, action: Action | Action['type']): Outcome {
  const move = MOVES[typeof action === 'string' ? action : action.type];
  if (view.stop && !move.outsideRounds) return 'paused';
  return (
    moverRefusal(view, seat, move) ??
    move.when?.(view, seat) ??
    (move.during.includes(view.stage.phase) ? undefined : 'not-now') ??
    (typeof action === 'string' ? undefined : move.check?.(view, action))
  );
}

function moverRefusal(view: GameView, id: SeatId, { by }: Move<ObjectEntries>): Outcome {
  const seat = view.seats.find((other) => other.id === id);
  switch (by) {
    case 'participant':
      return seat && takesPart(view, seat) ? undefined : 'sitting-out';
    case 'judge':
      return id === view.round.judge ? undefined : 'not-judge';
    case 'anyone':
    case 'watcher':
      return undefined;
  }
}
