import { awaited } from './awaited.ts';
import type { Rules } from './rules.ts';
import { isShort, seatOf } from './seats.ts';
import {
  type CardId,
  type Game,
  type Laid,
  type Match,
  type Pause,
  playsIn,
  type Round,
  type Seat,
  type SeatId,
  type Stage,
} from './state.ts';

// Built field by field, never by copying the state and deleting from it: a new secret stays secret by default.

export interface Face {
  card: CardId;
  text?: string;
}

export interface Shown extends Face {
  aside?: boolean;
  votes?: number;
}

/** A winning card. Its seat is null when Mr. Nobody played it. */
export interface Win {
  slot: number;
  seat: SeatId | null;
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
  | { phase: 'verdict'; table: Shown[]; wins: Win[]; nextAt: number; heldBy: SeatId | null }
  | { phase: 'over'; table: Shown[]; wins: Win[]; winners: SeatId[] };

/** What everybody sees, watchers too. Each field is sent on its own when it changes. */
export interface TableView {
  rules: Rules;
  match: Match;
  seats: Pick<Seat, 'id' | 'bot' | 'presence' | 'swapped'>[];
  /** The prompts that each seat has won, in the order of `seats`. */
  won: CardId[][];
  written: Record<CardId, string>;
  round: Round;
  stage: StageView;
  awaited: SeatId[];
  stop: Pause | 'short';
  time: number;
  since: number;
}

/** What one seat sees besides. */
export interface SeatView {
  hand: CardId[];
  played: Face[];
  /** For the judge: the prompts to choose between, or those with a blank still to write. */
  offer: Face[][];
  vote: number | null;
}

export type GameView = TableView & SeatView;

export function viewFor(game: Game, seat: SeatId | null): GameView {
  return { ...tableView(game), ...seatView(game, seat) };
}

export function tableView(game: Game): TableView {
  const { round, stage } = game;
  const turned = stage.phase !== 'writing' && stage.phase !== 'countdown';
  const prompts = turned ? round.prompts : [];
  const won = game.seats.map((seat) => seat.won);
  const onShow = (card: CardId): boolean => prompts.includes(card) || won.some((held) => held.includes(card));
  return {
    rules: game.rules,
    match: game.match,
    seats: game.seats.map(({ id, bot, presence, swapped }) => ({ id, bot, presence, swapped })),
    won,
    written: Object.fromEntries(Object.entries(game.written).filter(([card]) => onShow(Number(card)))),
    round: {
      id: round.id,
      number: round.number,
      judge: round.judge,
      prompts,
      out: round.out,
      after: round.after,
    },
    stage: stageView(stage),
    awaited: awaited(game),
    stop: stage.phase === 'over' ? null : (game.pause ?? (isShort(game) ? 'short' : null)),
    time: game.time,
    since: game.since,
  };
}

export function seatView(game: Game, id: SeatId | null): SeatView {
  const { stage } = game;
  const seat = seatOf(game, id);
  if (!seat) return { hand: [], played: [], offer: [], vote: null };
  return {
    hand: seat.hand,
    played: playsIn(stage)
      .filter((play) => play.seat === id)
      .map(({ card, text }) => ({ card, text }))
      // The table's order would tell a player which face-down cards are theirs, and so narrow down the rest.
      .sort((a, b) => a.card - b.card),
    offer: id === game.round.judge ? offer(game) : [],
    vote: (stage.phase === 'voting' ? stage.votes : []).find((vote) => vote.seat === id)?.slot ?? null,
  };
}

function offer({ stage, round, written }: Game): Face[][] {
  const faces = (cards: CardId[]): Face[] => cards.map((card) => ({ card, text: written[card] }));
  if (stage.phase === 'choosing') return stage.options.map(faces);
  return stage.phase === 'writing' ? [faces(round.prompts)] : [];
}

function stageView(stage: Stage): StageView {
  switch (stage.phase) {
    case 'choosing':
    case 'writing':
      return { phase: stage.phase };
    case 'countdown':
      return { phase: stage.phase, until: stage.until };
    case 'playing':
      return {
        phase: stage.phase,
        played: stage.plays.flatMap(({ seat }) => seat ?? []),
        closesAt: stage.closesAt,
      };
    case 'judging':
      return {
        phase: stage.phase,
        table: stage.table.map((laid) => (laid.faceUp ? shown(laid) : null)),
        lingering: stage.lingering,
      };
    case 'voting':
      return { phase: stage.phase, table: stage.table.map(shown) };
    case 'verdict':
      return { phase: stage.phase, ...result(stage), nextAt: stage.nextAt, heldBy: stage.heldBy };
    case 'over':
      return { phase: stage.phase, ...result(stage), winners: stage.winners };
  }
}

function shown({ card, text, aside, votes }: Laid): Shown {
  return { card, text, aside: aside || undefined, votes };
}

function result({ table, picks }: { table: Laid[]; picks: number[] }): { table: Shown[]; wins: Win[] } {
  return {
    table: table.map(shown),
    wins: picks.map((slot) => ({ slot, seat: table[slot]?.seat ?? null })),
  };
}

/** The cards that are face up on the table, by slot. */
export function tableOf(stage: StageView): (Shown | null)[] {
  return 'table' in stage ? stage.table : [];
}

export function wonBy(view: TableView, seat: SeatId): CardId[] {
  return view.won[view.seats.findIndex(({ id }) => id === seat)] ?? [];
}
