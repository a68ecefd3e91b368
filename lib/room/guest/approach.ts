import type { CloseReason } from '../connection/close-reason.ts';
import { onPath } from '../connection/waits.ts';

/** How one search for the host goes about it. */
export interface Approach {
  /** Where the last host said to go. */
  lead: string | null;
  /** How long hosts and earlier heirs get to answer before anybody is backed. */
  settleMs: number;
  /** After that, how long a majority may take before the person is asked. */
  undecidedMs: number;
  /**
   * Who takes over without a majority. `reopen`: this member, if no host answers. `restart`: the last host, and then
   * each of the others in turn, since after a restart nobody knows anybody's address.
   */
  eager?: 'reopen' | 'restart';
}

/** How long the likeliest address is dialled alone. */
export const HEAD_START_MS = 300;
/** Time for the host and the earliest heir to answer. A host that has fallen silent has had much of it already. */
const SETTLE_MS = { afterSilence: 1_000, otherwise: 2_000 };
/** Time to reach the broker as well, or a host that somebody named. */
const PATIENT_MS = 5_000;
const UNDECIDED_MS = 4_000;
/** Time for a host that has restarted too to open a door, and to be found there. */
const RESTART_MS = 10_000;

export function afterLoss(why: CloseReason, roundTripMs: number): Approach {
  const leastMs = why === 'silent' ? SETTLE_MS.afterSilence : SETTLE_MS.otherwise;
  const settleMs = HEAD_START_MS + onPath(leastMs, roundTripMs);
  return { lead: null, settleMs, undecidedMs: onPath(UNDECIDED_MS, roundTripMs) };
}

export function following(lead: string | null, roundTripMs: number): Approach {
  return { lead, settleMs: onPath(PATIENT_MS, roundTripMs), undecidedMs: onPath(UNDECIDED_MS, roundTripMs) };
}

export function onLaunch({ hasServers, reopens }: { hasServers: boolean; reopens: boolean }): Approach {
  const eager = reopens ? 'reopen' : 'restart';
  return hasServers
    ? { lead: null, settleMs: PATIENT_MS, undecidedMs: RESTART_MS, eager }
    : { lead: null, settleMs: 0, undecidedMs: UNDECIDED_MS, eager };
}
