import type { Card, Pile } from '../decks/card.ts';
import { type Action, GAME_REFUSALS } from '../game/action.ts';
import type { Rules } from '../game/rules.ts';
import type { DeckRef, MemberId, Policy } from './view.ts';

/** What any member may ask of the room. */
export type MemberOrder =
  | { type: 'profile'; name: string; avatar: number }
  | { type: 'rest'; resting: boolean }
  | { type: 'watch'; watching: boolean }
  | { type: 'addCard'; pile: Pile; card: Card }
  | { type: 'addBot' }
  | { type: 'fillTable' };

export type HostOrder =
  | { type: 'start' }
  | { type: 'end' }
  | { type: 'toLobby' }
  | { type: 'setRules'; rules: Partial<Rules> }
  | { type: 'setDecks'; decks: DeckRef[] }
  | { type: 'setPolicy'; policy: Partial<Policy> }
  | { type: 'changeCode' }
  | { type: 'skip'; seat: MemberId }
  | { type: 'remove'; seat: MemberId }
  | { type: 'giveSeat'; seat: MemberId; to: MemberId }
  | { type: 'handOver'; to: MemberId }
  | { type: 'admit'; key: string; welcome: boolean };

/** Something that a member wants done. The host answers each one, once. */
export type Request = Action | MemberOrder | HostOrder;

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
] as const;
export type Refusal = (typeof REFUSALS)[number];

/** Why a link is being closed. */
export const FAREWELLS = [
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
export type Farewell = (typeof FAREWELLS)[number];

export const REACTIONS = ['😂', '👏', '😱', '🤔', '❤️'] as const;
