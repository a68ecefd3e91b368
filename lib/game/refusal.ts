export const GAME_REFUSALS = [
  'stale',
  'paused',
  'not-now',
  'not-allowed',
  'not-judge',
  'judging',
  'sitting-out',
  'no-such-card',
  'too-late',
  'already-played',
  'already-swapped',
  'race-is-final',
  'blank-is-empty',
  'face-down',
  'own-card',
  'too-soon',
  'not-awaited',
  'not-skipped',
  'once-a-round',
] as const;
export type GameRefusal = (typeof GAME_REFUSALS)[number];

/** Nothing, or the reason for saying no. */
export type Outcome = GameRefusal | undefined;
