import type { Link } from './link.ts';

/** A server that has not answered in this time is called slow. */
export const SLOW_MS = 8_000;
/** Long enough for a path through a TURN server over TLS. */
export const DIAL_MS = 12_000;

/** A way of reaching a peer. `tests/link/contract.ts` says what each has to do. */
export interface Transport {
  /**
   * Takes calls at an id. The signal bounds the attempt, not the registration.
   * `missed` hears the id of a caller to whom no path is opening.
   */
  claim(
    id: string,
    answer: (link: Link) => void,
    signal: AbortSignal,
    missed?: (caller: string) => void,
  ): Promise<Registration | ClaimFailure>;
}

/** An id that is held. Links made through it outlive it. */
export interface Registration {
  /**
   * Resolves with a failure when the signal aborts. Nothing else times out. Where a path may take long to open or to
   * fail, `pickedUp` hears at once that somebody holds the id.
   */
  dial(id: string, signal: AbortSignal, pickedUp?: () => void): Promise<Link | DialFailure>;
  /** Resolves when the id is no longer held, for whatever reason. */
  readonly lost: Promise<void>;
  release(): void;
}

/** `broker-down` is said of whichever server the transport uses. */
export type ClaimFailure = 'taken' | 'broker-down';

/** `absent`: nobody answered. `blocked`: somebody did, but no path between the two could be opened. */
export type DialFailure = 'absent' | 'blocked' | 'broker-down';
