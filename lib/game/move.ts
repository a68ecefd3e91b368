import type { ObjectEntries } from 'valibot';
import type { NoFields, ValuesOf } from '../core/tagged.ts';
import type { Outcome } from './refusal.ts';
import type { Game, Phase, Seat, SeatId } from './state.ts';
import type { GameView } from './view.ts';

type In<P extends Phase, Whole extends { stage: unknown }> = Whole & {
  stage: Extract<Whole['stage'], { phase: P }>;
};

/**
 * All there is to one kind of move. Each is a file in `moves/`, and its exported name is its `type` on the wire.
 * The guards see only the mover's view, so a screen or a bot gets the same answer from them as the engine does.
 */
export interface Move<Fields extends ObjectEntries = NoFields, P extends Phase = Phase> {
  /** What the mover sends with it. */
  fields?: Fields;
  /** A `participant` has a seat in this round. `anyone` takes in a host who only watches. Only the room knows a `watcher`. */
  by: 'participant' | 'judge' | 'anyone' | 'watcher';
  during: readonly P[];
  /** Belongs to no one round, and may be made while the game is stopped. */
  outsideRounds?: true;
  /** Made while the link is down, it is sent when the link is back. Most moves would be a surprise by then. */
  waitsForLink?: true;
  /** Why no such move may be made now. It is asked before `during`, so that it can give the better reason. */
  when?(view: GameView, seat: SeatId): Outcome;
  /** Why this very one may not. */
  check?(view: In<P, GameView>, fields: ValuesOf<Fields>): Outcome;
  /** Changes a draft of the game. The guards have passed, so it cannot refuse. */
  apply(game: In<P, Game>, fields: ValuesOf<Fields>, seat: Seat): void;
}

/** Only for its types: the guards and the effect learn the fields and the stage. */
export function move<P extends Phase, Fields extends ObjectEntries = NoFields>(
  definition: Move<Fields, P>,
): Move<Fields, P> {
  return definition;
}
