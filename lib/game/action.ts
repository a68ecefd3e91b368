import type { CardId } from './state.ts';

/** What a player does with their own cards. */
export type HandAction =
  | { type: 'play'; card: CardId; text?: string }
  | { type: 'takeBack'; card: CardId }
  | { type: 'swapHand' }
  | { type: 'vote'; slot: number };

export type JudgeAction =
  | { type: 'choose'; option: number }
  | { type: 'write'; card: CardId; text: string }
  | { type: 'turn'; slot: number }
  | { type: 'turnAll' }
  | { type: 'linger'; slot: number }
  | { type: 'setAside'; slot: number; aside: boolean }
  | { type: 'pick'; slot: number };

/** What anyone at the table may do to keep the game moving, or to stop it for a while. */
export type PaceAction =
  | { type: 'next' }
  | { type: 'hold'; held: boolean }
  | { type: 'goOn' }
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'playAgain' };

export type Action = HandAction | JudgeAction | PaceAction;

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
] as const;
export type GameRefusal = (typeof GAME_REFUSALS)[number];

/** A handler changes the draft and returns nothing, or names why it would not. */
export type Outcome = GameRefusal | undefined;
