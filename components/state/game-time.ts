import { useLayoutEffect, useState } from 'preact/hooks';
import { MINUTE_MS, timerEnd } from '../../lib/game/timer.ts';
import { type GameView, timeAfter } from '../../lib/game/view.ts';
import { snapshot } from './client.ts';

// Deadlines are in game time. Each hook redraws only when its answer changes, so a quiet table wakes nothing.

export function useSecondsUntil(game: GameView, deadline: number | null): number | null {
  return useUnitsUntil(game, deadline, 1_000);
}

export function useMinutesUntil(game: GameView, deadline: number | null): number | null {
  return useUnitsUntil(game, deadline, MINUTE_MS);
}

/** Seconds until the table stops waiting: at the last call for cards, or else by the optional timer. */
export function useTimer(game: GameView): number | null {
  const { stage, rules, since } = game;
  const closesAt = stage.phase === 'playing' ? stage.closesAt : null;
  return useSecondsUntil(game, closesAt ?? timerEnd(rules, stage.phase, since));
}

/** Seconds until the prompt is turned, in a race. */
export function useCountdown(game: GameView): number | null {
  return useSecondsUntil(game, game.stage.phase === 'countdown' ? game.stage.until : null);
}

/** Whether the table has been in its present wait for this long. */
export function useHasWaited(game: GameView, ms: number): boolean {
  return useUnitsUntil(game, game.since + ms, ms) === 0;
}

/** Rounded up, and never below 0. */
function useUnitsUntil(game: GameView, deadline: number | null, unitMs: number): number | null {
  const [, redraw] = useState(0);
  const time = timeAfter(game, Date.now() - snapshot.value.viewAt);
  const leftMs = deadline === null ? null : Math.max(0, deadline - time);
  // Not `useEffect`, which asks the browser for a frame.
  useLayoutEffect(() => {
    if (!leftMs || game.stop) return undefined;
    const timer = setTimeout(() => redraw((draws) => draws + 1), leftMs % unitMs || unitMs);
    return () => clearTimeout(timer);
  });
  return leftMs === null ? null : Math.ceil(leftMs / unitMs);
}
