import type { DialFailure } from '../../link/transport.ts';

// Every way in which a link or a stay in a room can end is a *close reason*.

/** What one end can tell the other in `bye`. */
export const SENT_REASONS = [
  'left',
  'closed',
  'idle',
  'removed',
  'declined',
  'replaced',
  'locked',
  'wrong-code',
  'seats-full',
  'watchers-full',
  'too-few-cards',
  'update',
  'malformed',
  'flooding',
] as const;
export type SentReason = (typeof SENT_REASONS)[number];

/** Why a link closed under its owner: what the other end said, or what this end noticed. */
export type CloseReason = SentReason | 'silent' | 'dropped' | 'garbled';

/** Accidents, after which the member looks for the host again. */
const TRANSIENT_REASONS = ['silent', 'dropped', 'garbled', 'malformed', 'flooding'] as const;
type TransientReason = (typeof TRANSIENT_REASONS)[number];

/** Why a member is out of the room and has stopped trying. */
export type FinalReason = Exclude<CloseReason, TransientReason> | DialFailure | 'expired' | 'stopped';

export function isTransient(why: CloseReason): why is TransientReason {
  return TRANSIENT_REASONS.some((reason) => reason === why);
}
