import { ENDLESS } from '../game/rules.ts';
import { type GameView, topScore } from '../game/view.ts';
import { hasRelease1, type RoomView } from './view.ts';
import { HIGHEST_GOAL_OF_RELEASE_1 } from './wire/capabilities.ts';

const FURTHER = 2;

/** For "Keep playing". A game that ended short of its goal, by the clock or by the host, keeps it. */
export function goalToPlayOnTo(room: RoomView, game: GameView): number {
  const top = topScore(game);
  // The rules may have been changed since the ending.
  const goal = room.rules.endless
    ? ENDLESS
    : Math.max(room.rules.goal, game.rules.endless ? 0 : game.match.goal);
  if (top < goal) return goal;
  return Math.min(top + FURTHER, hasRelease1(room) ? HIGHEST_GOAL_OF_RELEASE_1 : ENDLESS);
}
