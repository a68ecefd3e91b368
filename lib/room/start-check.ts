import { type Pile, pilesFor } from '../decks/card.ts';
import { cardsNeeded, clashIn, type Rules, seatsToStart } from '../game/rules.ts';
import { lineUp, type RoomView } from './view.ts';

type Obstacle =
  | { kind: 'too-few-seats'; missing: number }
  | { kind: 'rules-clash' }
  | ({ kind: 'too-few-cards' } & Record<Pile, number>);

/** Why the game cannot start yet. The lobby shows it, and the host enforces it. */
export function obstacleIn(
  room: Pick<RoomView, 'members' | 'bots' | 'rules' | 'supply'>,
): Obstacle | undefined {
  const seats = lineUp(room).length;
  const fewest = seatsToStart(seats - room.bots.length);
  if (clashIn(room.rules)) return { kind: 'rules-clash' };
  const missing = cardsMissing(room.rules, Math.max(seats, fewest), room.supply);
  if (missing.red + missing.green > 0) return { kind: 'too-few-cards', ...missing };
  return seats < fewest ? { kind: 'too-few-seats', missing: fewest - seats } : undefined;
}

export function cardsMissing(rules: Rules, seats: number, supply: RoomView['supply']): Record<Pile, number> {
  const needed = cardsNeeded(rules, seats);
  const piles = pilesFor(rules);
  const missing = { red: 0, green: 0 };
  missing[piles.answers] = Math.max(0, needed.answers - supply[piles.answers]);
  missing[piles.prompts] = Math.max(0, needed.prompts - supply[piles.prompts]);
  return missing;
}
