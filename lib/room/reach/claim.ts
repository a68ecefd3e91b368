import { type Clock, later, withTimeout } from '../../core/clock.ts';
import { type ClaimFailure, type Registration, SLOW_MS } from '../../link/transport.ts';

type Outcome = Registration | ClaimFailure;

interface Patience {
  clock: Clock;
  ms: number;
  /** Called when the server has been silent for long enough to say so. */
  slow(): void;
}

/**
 * Keeps one attempt going for as long as its patience lasts, since a busy server may take minutes. Short ones are
 * made beside it, since it may be on a socket that will never answer.
 */
export function claimPatiently(
  claim: (signal: AbortSignal) => Promise<Outcome>,
  { clock, ms, slow }: Patience,
  signal: AbortSignal,
): Promise<Outcome> {
  return withTimeout(
    clock,
    ms,
    signal,
    (over) =>
      new Promise((resolve) => {
        let isSettled = false;
        const settle = (outcome: Outcome): void => {
          if (isSettled && typeof outcome === 'object') outcome.release();
          isSettled = true;
          resolve(outcome);
        };
        const tryBeside = async (): Promise<void> => {
          slow();
          later(clock, SLOW_MS, over, tryBeside);
          const outcome = await withTimeout(clock, SLOW_MS, over, claim);
          if (outcome !== 'broker-down') settle(outcome);
        };
        void claim(over).then(settle);
        later(clock, SLOW_MS, over, tryBeside);
      }),
  );
}
