/** To dial somebody, shake hands and hear from them. */
const ROUND_TRIPS_TO_REACH = 6;
const GATHER_MS = 2_000;

/** A wait that is long enough on this path too. */
export function onPath(ms: number, roundTripMs: number): number {
  return Math.max(ms, ROUND_TRIPS_TO_REACH * roundTripMs);
}

/** How long a table that is about to be rebuilt waits for its people. */
export function gatherMs(roundTripMs: number): number {
  return onPath(GATHER_MS, roundTripMs);
}
