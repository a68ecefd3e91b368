import type { Random } from './random.ts';
import type { Rules } from './rules.ts';

// The engine knows no colours. Hands hold *answers* and the judge turns up *prompts*:
// red and green as a rule, the other way round in Apple Turnovers.

/** A card's place in the room's decks. Blanks are negative. */
export type CardId = number;
export type SeatId = number;

export interface Seat {
  id: SeatId;
  bot: boolean;
  /** A removed seat lingers until the round ends, so that its card is judged and the rotation holds. */
  presence: 'present' | 'absent' | 'removed';
  hand: CardId[];
  won: CardId[];
  /** Its whole hand, in this game. */
  swapped: boolean;
  /** One card, in this round. */
  swappedCard: boolean;
  /** How many times running it has been skipped. */
  missed: number;
  /** In this game, by judge. */
  reads: Record<SeatId, Read>;
}

/** How often somebody has guessed one judge's pick, and how often they have tried. */
export type Read = [right: number, of: number];

/** Somebody who knows a judge well. */
export interface Reader {
  seat: SeatId;
  judge: SeatId;
  right: number;
  of: number;
}

export const SIDES = ['answers', 'prompts'] as const;
export type Side = (typeof SIDES)[number];

/** Cards are drawn from the end of `stack`. */
export interface DrawPile {
  stack: CardId[];
  discards: CardId[];
  /** Never drawn again: each stays in the discards once it gets there. */
  struck: CardId[];
  /** The same, for the cards of decks that the host has dropped in mid-game. */
  dropped: ReadonlySet<CardId>;
}

export interface Play {
  /** Null for Mr. Nobody. */
  seat: SeatId | null;
  card: CardId;
  /** What its player wrote on a blank. */
  text?: string;
}

/** A play after the table has closed. Its index on the table is its *slot*. */
export interface Laid extends Play {
  faceUp: boolean;
  aside?: boolean;
  votes?: number;
  /** How many watchers liked it best. Only the crowd's favourites have this, once the round is decided. */
  crowd?: number;
  /** Turned before a change of host, and nobody present played it. Its `seat` is null. */
  unclaimed?: boolean;
}

/** The prompts that an unclaimed card has won. It stays on the list once paid, so that History can name the winner. */
export interface Debt {
  round: number;
  card: CardId;
  prompts: CardId[];
  /** Those who may have played the card. */
  among: SeatId[];
  /** Null if it went to nobody. */
  paidTo?: SeatId | null;
}

export interface Round {
  /** Counts on from game to game, and with each prompt that is put back. Actions name it. */
  id: number;
  /** As people count: from 1 in each game. */
  number: number;
  /** Where everyone votes, this is the reader. */
  judge: SeatId;
  /** Once the round is decided these are only on show: they already lie with a winner or in the discards. */
  prompts: CardId[];
  /** Latecomers and the skipped. */
  out: SeatId[];
  /** Of those, the ones whom the table stopped waiting for. */
  skipped?: SeatId[];
  /** The judge who was skipped, and who judges again if that is undone. */
  relieved?: SeatId;
  /** Why this round did not follow a verdict. */
  after?: 'void' | 'unjudged' | 'restart' | 'redrawn';
}

export type Stage =
  | { phase: 'choosing'; options: CardId[][]; plays: Play[] }
  | { phase: 'writing'; plays: Play[] }
  | { phase: 'countdown'; until: number }
  | { phase: 'playing'; plays: Play[]; closesAt: number | null }
  | { phase: 'judging'; table: Laid[]; lingering: number | null }
  | { phase: 'voting'; table: Laid[]; votes: { seat: SeatId; slot: number }[] }
  | ({ phase: 'verdict'; nextAt: number; heldBy: SeatId | null } & Result)
  | ({ phase: 'over'; winners: SeatId[]; readers: Reader[] } & Result);

interface Result {
  table: Laid[];
  picks: number[];
  /** Those who guessed the pick. */
  called: SeatId[];
}

export type Phase = Stage['phase'];

/** Every phase of a game that has no winner yet. */
export const RUNNING = [
  'choosing',
  'writing',
  'countdown',
  'playing',
  'judging',
  'voting',
  'verdict',
] as const satisfies Phase[];

export type StageIn<P extends Phase> = Extract<Stage, { phase: P }>;

/** What is settled for one game, from the deal to the winner. */
export interface Match {
  number: number;
  goal: number;
  /** The number of the round that breaks a tie when the time box is up. */
  decider: number | null;
  /** What has been added to the time box. */
  extraMinutes?: number;
  /** Judges every round for which they are there. */
  fixedJudge?: SeatId;
}

/** `alone`: every other person has gone, and the one who is left chooses whether to play on. */
export type Pause = 'break' | 'alone' | null;

export interface Game {
  rules: Rules;
  /** As the host has chosen them. What cannot change in mid-round gets into `rules` with the next. */
  wanted: Rules;
  match: Match;
  /** In the order of judging. */
  seats: Seat[];
  answers: DrawPile;
  prompts: DrawPile;
  /** The group's own answers that wait at the bottom of the pile for a person's hand, the next one first. */
  ours: CardId[];
  /** What judges wrote on blank prompts. */
  written: Record<CardId, string>;
  round: Round;
  stage: Stage;
  /** In this round, and secret until it is decided: the card that each player expects to win, and that each watcher likes best. */
  guesses: Record<SeatId, CardId>;
  favourites: Record<SeatId, CardId>;
  pause: Pause;
  /** People who may have played in this round, and have not been back since it was rebuilt. */
  unheard: SeatId[];
  debts: Debt[];
  /** Milliseconds of play. It stands still in a pause, and every deadline is measured against it. */
  time: number;
  /** The `time` at which the present wait began. */
  since: number;
  /** The caller's clock when `time` was last brought up to date. */
  wall: number;
  random: Random;
}

/**
 * A copy that one step may change. The arrays inside `stage` and `round`, and all but the seats and piles,
 * stay shared with the original, so steps replace them instead of changing them.
 */
export function draft(game: Game): Game {
  return {
    ...game,
    seats: game.seats.map((seat) => ({ ...seat, hand: seat.hand.slice(), won: seat.won.slice() })),
    answers: draftPile(game.answers),
    prompts: draftPile(game.prompts),
    round: { ...game.round },
    stage: { ...game.stage },
    random: { ...game.random },
  };
}

function draftPile({ stack, discards, struck, dropped }: DrawPile): DrawPile {
  return { stack: stack.slice(), discards: discards.slice(), struck, dropped };
}

/** Moves to a new stage, which starts a new wait. */
export function enter(game: Game, stage: Stage): void {
  game.stage = stage;
  game.since = game.time;
}

/** Every answer that has been played this round. */
export function playsIn(stage: Stage): Play[] {
  if ('table' in stage) return stage.table;
  return 'plays' in stage ? stage.plays : [];
}

export function isDecided(stage: { phase: Phase }): boolean {
  return stage.phase === 'verdict' || stage.phase === 'over';
}

export function isBlank(card: CardId): boolean {
  return card < 0;
}
