import type { CardId, SeatId } from '../game/state.ts';
import { type GameView, tableOf, wonBy } from '../game/view.ts';
import type { Snapshot } from './snapshot.ts';

/** Something that has happened at the table. Each screen works these out for itself, from two views. */
export type TableEvent =
  | { kind: 'deal' | 'prompt' | 'play' | 'linger' }
  | { kind: 'turn'; card: CardId }
  // A verdict is three events: the winning cards beside the prompt, who played them, and the point.
  | { kind: 'pair' | 'taker' }
  | { kind: 'point'; scoresBefore: Record<SeatId, number> }
  | { kind: 'win' };

export function eventsBetween(earlier: Snapshot, later: Snapshot): TableEvent[] {
  const [before, game] = [readableGame(earlier), readableGame(later)];
  if (!game) return [];
  const { round, stage } = game;
  const old = before?.round.id === round.id ? before : undefined;
  const events: TableEvent[] = old ? [] : [{ kind: 'deal' }];

  if ('wins' in stage) {
    if (old && !('wins' in old.stage) && stage.wins.length > 0) {
      const scoresBefore = Object.fromEntries(old.seats.map(({ id }) => [id, wonBy(old, id).length]));
      events.push({ kind: 'pair' }, { kind: 'taker' }, { kind: 'point', scoresBefore });
    }
    if (stage.phase === 'over' && old && old.stage.phase !== 'over') events.push({ kind: 'win' });
    return events;
  }

  if (round.prompts.length > 0 && !old?.round.prompts.length) events.push({ kind: 'prompt' });
  if (old && cardsIn(game) > cardsIn(old)) events.push({ kind: 'play' });
  const wasUp = new Set(old && tableOf(old.stage).map((shown) => shown?.card));
  for (const shown of tableOf(stage))
    if (shown && !wasUp.has(shown.card)) events.push({ kind: 'turn', card: shown.card });
  if (lingeringIn(game) !== null && lingeringIn(game) !== (old && lingeringIn(old)))
    events.push({ kind: 'linger' });
  return events;
}

/** While the decks are on their way, the cards have no words yet. */
function readableGame({ view, progress }: Snapshot): GameView | undefined {
  return (progress === null && view?.game) || undefined;
}

function cardsIn({ stage }: GameView): number {
  return stage.phase === 'playing' ? stage.played.length : tableOf(stage).length;
}

function lingeringIn({ stage }: GameView): number | null {
  return stage.phase === 'judging' ? stage.lingering : null;
}
