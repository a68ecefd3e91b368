import { GAME_REFUSALS } from '../game/refusal.ts';

export const REFUSALS = [
  ...GAME_REFUSALS,
  'not-connected',
  'not-host',
  'watching',
  'no-such-player',
  'seats-full',
  'watchers-full',
  'too-few-seats',
  'too-few-cards',
  'rules-clash',
  'cannot-host',
  'deck-closed',
  'deck-full',
  'card-exists',
  'too-many-struck',
  'relay-in-use',
  'older-release',
  'only-in-lobby',
  'goal-reached',
] as const;
export type Refusal = (typeof REFUSALS)[number];
