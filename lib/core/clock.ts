export type Cancel = () => void;

/** Passed in wherever time matters, so that tests can run hours in a moment. */
export interface Clock {
  now(): number;
  after(ms: number, run: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
};

/** Runs `stop` when the signal aborts, or now if it has. Cancel it to keep a long-lived signal from piling up listeners. */
export function onAbort(signal: AbortSignal, stop: () => void): Cancel {
  if (signal.aborted) stop();
  else signal.addEventListener('abort', stop, { once: true });
  return () => signal.removeEventListener('abort', stop);
}

/** A lifetime that can end by itself, and ends with its parent at the latest. */
export function within(parent: AbortSignal): AbortController {
  const child = new AbortController();
  onAbort(
    child.signal,
    onAbort(parent, () => child.abort()),
  );
  return child;
}

/** A timer that dies with the signal. */
export function later(clock: Clock, ms: number, signal: AbortSignal, run: () => void): Cancel {
  const cancelTimer = clock.after(ms, () => {
    forget();
    run();
  });
  const forget = onAbort(signal, cancelTimer);
  return () => {
    forget();
    cancelTimer();
  };
}

/** Resolves after `ms`, or early if the signal aborts. */
export async function sleep(clock: Clock, ms: number, signal: AbortSignal): Promise<void> {
  await withTimeout(clock, ms, signal, (over) => new Promise<void>((wake) => onAbort(over, wake)));
}

/** Gives `work` a signal that aborts after `ms`, with the parent, or once the work is done. */
export async function withTimeout<T>(
  clock: Clock,
  ms: number,
  parent: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const attempt = within(parent);
  later(clock, ms, attempt.signal, () => attempt.abort());
  try {
    return await work(attempt.signal);
  } finally {
    attempt.abort();
  }
}

/** Doubles from `firstMs` up to `longestMs`. `chance`, from 0 to 1, moves it by up to a fifth, so that a crowd spreads out. */
export function backOffMs(failures: number, longestMs: number, chance: number, firstMs = 500): number {
  return Math.round(Math.min(longestMs, firstMs * 2 ** failures) * (0.8 + 0.4 * chance));
}
