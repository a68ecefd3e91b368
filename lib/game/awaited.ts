import { participants, players } from './seats.ts';
import type { Game, SeatId } from './state.ts';

/** Whom the round is waiting for. `settle` asks again after every change, which is why no game stalls. */
export function awaited(game: Game): SeatId[] {
  const { stage } = game;
  switch (stage.phase) {
    case 'choosing':
    case 'writing':
    case 'judging':
      return [game.round.judge];
    case 'playing':
      return players(game)
        .filter(({ id, hand }) => hand.length > 0 && !stage.plays.some((play) => play.seat === id))
        .map(({ id }) => id);
    case 'voting':
      return participants(game)
        .map(({ id }) => id)
        .filter((id) => !stage.votes.some((vote) => vote.seat === id))
        .filter((id) => stage.table.some((laid) => laid.seat !== id));
    case 'countdown':
    case 'verdict':
    case 'over':
      return [];
  }
}
