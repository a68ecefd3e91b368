import { type Pile, pilesFor } from '../decks/card.ts';
import { cardsNeeded, clashIn, SEATS_TO_START } from '../game/rules.ts';
import { lineUp, type RoomView } from './view.ts';

export type Obstacle =
  | { kind: 'too-few-seats'; missing: number }
  | { kind: 'rules-clash' }
  | ({ kind: 'too-few-cards' } & Record<Pile, number>);

/** Why the game cannot start yet. The lobby shows it, and the host enforces it. */
export function obstacleIn(
  room: Pick<RoomView, 'members' | 'bots' | 'rules' | 'supply'>,
): Obstacle | undefined {
  const seats = lineUp(room).length;
  if (clashIn(room.rules)) return { kind: 'rules-clash' };
  const needed = cardsNeeded(room.rules, Math.max(seats, SEATS_TO_START));
  const piles = pilesFor(room.rules);
  const missing = { red: 0, green: 0 };
  missing[piles.answers] = Math.max(0, needed.answers - room.supply[piles.answers]);
  missing[piles.prompts] = Math.max(0, needed.prompts - room.supply[piles.prompts]);
  if (missing.red + missing.green > 0) return { kind: 'too-few-cards', ...missing };
  return seats < SEATS_TO_START ? { kind: 'too-few-seats', missing: SEATS_TO_START - seats } : undefined;
}
