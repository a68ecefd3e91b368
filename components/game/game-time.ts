import { useEffect, useState } from 'preact/hooks';
import type { GameView } from '../../lib/game/view.ts';
import { snapshot } from '../state.ts';

/** Whole seconds until a deadline in game time, and never below 0. It redraws only when that number changes. */
export function useSecondsUntil(game: GameView, deadline: number | null): number | null {
  const [, redraw] = useState(0);
  const time = game.time + (game.stop ? 0 : Math.max(0, Date.now() - snapshot.value.viewAt));
  const leftMs = deadline === null ? null : Math.max(0, deadline - time);
  useEffect(() => {
    if (!leftMs || game.stop) return undefined;
    const timer = setTimeout(() => redraw(Date.now()), leftMs % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return leftMs === null ? null : Math.ceil(leftMs / 1000);
}
