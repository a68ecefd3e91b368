import { wonBy } from '../../game/view.ts';
import { castOf } from '../history/records.ts';
import type { View } from '../view.ts';

/** Where a game stands, for somebody who is not at it. A `who` that is a number is a bot's persona. */
export interface Scoresheet {
  match: number;
  round: number;
  scores: { who: string | number; points: number }[];
}

/** Null in the lobby. */
export function scoresheetOf({ room, game }: View): Scoresheet | null {
  if (!game) return null;
  const cast = castOf(
    room,
    game.seats.map(({ id }) => id),
  );
  const scores = Object.entries(cast).map(([id, who]) => ({ who, points: wonBy(game, Number(id)).length }));
  return { match: game.match.number, round: game.round.number, scores };
}
