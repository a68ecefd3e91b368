import type { Rules } from './rules.ts';
import {
  type CardId,
  type Debt,
  isBlank,
  type Match,
  type Pause,
  type Read,
  type Reader,
  type Round,
  type Seat,
  type SeatId,
  type Side,
} from './state.ts';

export interface Face {
  card: CardId;
  text?: string;
}

export interface Shown extends Face {
  aside?: boolean;
  votes?: number;
  crowd?: number;
}

/** A winning card. Its seat is null when Mr. Nobody played it, and while it is `unclaimed`. */
export interface Win {
  slot: number;
  seat: SeatId | null;
  unclaimed?: boolean;
}

export type StageView =
  | { phase: 'choosing' }
  | { phase: 'writing' }
  | { phase: 'countdown'; until: number }
  /** `played` names a seat once for each card that it has in. */
  | { phase: 'playing'; played: SeatId[]; closesAt: number | null }
  /** A face-down card is null. */
  | { phase: 'judging'; table: (Shown | null)[]; lingering: number | null }
  | { phase: 'voting'; table: Shown[] }
  | ({ phase: 'verdict'; nextAt: number; heldBy: SeatId | null } & ResultView)
  | ({ phase: 'over'; winners: SeatId[]; readers?: Reader[] } & ResultView);

export interface ResultView {
  table: Shown[];
  wins: Win[];
  /** Those who guessed the pick. A wrong guess is never shown: it might be the guesser's own card. */
  called?: SeatId[];
}

/** What everybody sees, watchers too. Each field is sent on its own when it changes. */
export interface TableView {
  rules: Rules;
  match: Match;
  seats: (Pick<Seat, 'id' | 'bot' | 'presence' | 'swapped'> & { missed?: number })[];
  /** The prompts that each seat has won, in the order of `seats`. */
  won: CardId[][];
  debts: Debt[];
  written: Record<CardId, string>;
  struck: Record<Side, CardId[]>;
  round: Round;
  stage: StageView;
  awaited: SeatId[];
  stop: Pause | 'short';
  time: number;
  since: number;
}

/** What one member sees besides. */
export interface SeatView {
  hand: CardId[];
  played: Face[];
  /** For the judge: the prompts to choose between, or those with a blank to write on. */
  offer: Face[][];
  /** For the judge: the prompts that they chose or wrote, until everybody sees them. */
  chosen: Face[];
  vote: number | null;
  swappedCard: boolean;
  guess: CardId | null;
  reads: Record<SeatId, Read>;
  /** For a watcher. */
  favourite: CardId | null;
}

export const NO_SEAT: SeatView = {
  hand: [],
  played: [],
  offer: [],
  chosen: [],
  vote: null,
  swappedCard: false,
  guess: null,
  reads: {},
  favourite: null,
};

export type GameView = TableView & SeatView;

/** The cards that are face up on the table, by slot. */
export function tableOf(stage: StageView): (Shown | null)[] {
  return 'table' in stage ? stage.table : [];
}

/** The game's time, this long after the view was made. */
export function timeAfter({ time, stop }: TableView, elapsedMs: number): number {
  return time + (stop ? 0 : Math.max(0, elapsedMs));
}

export function wonBy(view: TableView, seat: SeatId): CardId[] {
  return view.won[view.seats.findIndex(({ id }) => id === seat)] ?? [];
}

export function topScore({ won }: TableView): number {
  return Math.max(0, ...won.map((cards) => cards.length));
}

/** The blanks that the judge has yet to write on. */
export function blanksToWrite({ offer }: SeatView): Face[] {
  return offer.flat().filter(({ card, text }) => isBlank(card) && !text);
}

export function blankToWrite(view: SeatView): Face | undefined {
  return blanksToWrite(view)[0];
}
