import { type Clock, later } from './clock.ts';

/** In step with the pings, so that an idle browser is woken no more often. */
const BEAT_MS = 2_000;
const LONGEST_GAP_MS = 5_000;

/**
 * A clock that neither jumps nor runs backwards.
 * While the machine sleeps, or its date is being set, it stands still, and `woke` is told.
 */
export function steadyClock(clock: Clock, signal: AbortSignal, woke: () => void): Clock {
  let lastRead = clock.now();
  let time = lastRead;

  function now(): number {
    const gap = clock.now() - lastRead;
    lastRead += gap;
    time += gap < 0 || gap > LONGEST_GAP_MS ? 0 : gap;
    if (gap > LONGEST_GAP_MS) later(clock, 0, signal, woke);
    return time;
  }

  function beat(): void {
    later(clock, BEAT_MS - (now() % BEAT_MS), signal, beat);
  }

  beat();
  return { now, after: clock.after };
}
