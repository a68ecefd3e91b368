import { hashOf } from '../core/hash.ts';

export const BROKER_ID_PATTERN = /^windfall-[0-9a-f]{24}$/;

/** All users of a broker share its ids, so ours are marked, and say nothing of what they were made from. */
export function brokerId(...parts: unknown[]): string {
  return `windfall-${hashOf(...parts)}`;
}
