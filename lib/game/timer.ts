import type { Rules } from './rules.ts';
import type { Phase } from './state.ts';

export const MINUTE_MS = 60_000;

export function isTimeUp({ rules, time }: { rules: Rules; time: number }): boolean {
  return rules.timeBoxMinutes > 0 && time >= rules.timeBoxMinutes * MINUTE_MS;
}

/** When the optional timer skips whoever is still awaited. */
export function timerEnd(rules: Rules, phase: Phase, since: number): number | null {
  if (phase === 'countdown' || phase === 'verdict' || phase === 'over') return null;
  const seconds = phase === 'playing' ? rules.playSeconds : rules.judgeSeconds;
  return seconds ? since + seconds * 1000 : null;
}
