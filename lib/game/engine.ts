import { type Action, MOVES, moveRefusal } from './action.ts';
import { applyChange, type Change } from './changes.ts';
import type { GameRefusal, Outcome } from './refusal.ts';
import { isStopped, newSeat, seatOf } from './seats.ts';
import { settle } from './settle.ts';
import { viewFor } from './show.ts';
import { draft, type Game, type SeatId } from './state.ts';

// The two ways in. Both leave `game` untouched, and return the new state or the reason for refusing.

export function act(game: Game, seat: SeatId, action: Action, now: number): Game | GameRefusal {
  return advance(game, now, (next) => applyAction(next, seat, action));
}

export function change(game: Game, what: Change, now: number): Game | GameRefusal {
  return advance(game, now, (next) => applyChange(next, what));
}

/** What `game.time` will be when the game is next advanced. */
export function timeAt(game: Game, now: number): number {
  return game.time + (isStopped(game) ? 0 : Math.max(0, now - game.wall));
}

function advance(game: Game, now: number, apply: (next: Game) => Outcome): Game | GameRefusal {
  const next = draft(game);
  next.time = timeAt(game, now);
  next.wall = now;
  const refusal = apply(next);
  if (refusal) return refusal;
  settle(next);
  return next;
}

function applyAction(game: Game, by: SeatId, action: Action): Outcome {
  const refusal = moveRefusal(viewFor(game, by), by, action);
  if (refusal) return refusal;
  // A watcher moves from an empty seat that is not at the table.
  const seat = seatOf(game, by) ?? newSeat(by, false);
  seat.missed = 0;
  MOVES[action.type].apply(game, action, seat);
  return undefined;
}
