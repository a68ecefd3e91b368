import { awaited } from './awaited.ts';
import { isShort, seatOf } from './seats.ts';
import {
  type CardId,
  type Game,
  isBlank,
  type Laid,
  playsIn,
  type SeatId,
  type Stage,
  type StageIn,
} from './state.ts';
import {
  type Face,
  type GameView,
  NO_SEAT,
  type ResultView,
  type SeatView,
  type Shown,
  type StageView,
  type TableView,
} from './view.ts';

// A view is built field by field, never by copying the state and deleting from it: a new secret stays secret by default.

export function viewFor(game: Game, seat: SeatId | null): GameView {
  // Every move is checked against a view, and spreading two objects into a third is several times slower.
  return Object.assign(tableView(game), seatView(game, seat));
}

export function tableView(game: Game): TableView {
  const { round, stage } = game;
  const turned = stage.phase !== 'writing' && stage.phase !== 'countdown';
  const prompts = turned ? round.prompts : [];
  return {
    rules: game.rules,
    match: game.match,
    seats: game.seats.map(({ id, bot, presence, swapped, missed }) => ({
      id,
      bot,
      presence,
      swapped,
      missed: missed || undefined,
    })),
    won: game.seats.map((seat) => seat.won),
    debts: game.debts,
    written: writtenOnShow(game, prompts),
    struck: { answers: game.answers.struck, prompts: game.prompts.struck },
    round: {
      id: round.id,
      number: round.number,
      judge: round.judge,
      prompts,
      out: round.out,
      skipped: round.skipped,
      relieved: round.relieved,
      after: round.after,
    },
    stage: stageView(stage),
    awaited: awaited(game),
    stop: stage.phase === 'over' ? null : (game.pause ?? (isShort(game) ? 'short' : null)),
    time: game.time,
    since: game.since,
  };
}

/** The words on those blank prompts that have been turned, in this round or an earlier one. */
function writtenOnShow({ written, seats, debts }: Game, prompts: CardId[]): TableView['written'] {
  const shown = Object.entries(written).filter(([card]) =>
    [prompts, ...seats.map(({ won }) => won), ...debts.map((debt) => debt.prompts)]
      .flat()
      .includes(Number(card)),
  );
  return Object.fromEntries(shown);
}

export function seatView(game: Game, id: SeatId | null): SeatView {
  const { stage } = game;
  const seat = seatOf(game, id);
  if (!seat) return NO_SEAT;
  return {
    hand: seat.hand,
    played: playsIn(stage)
      .filter((play) => play.seat === id)
      .map(({ card, text }) => ({ card, text }))
      // The table's order would tell a player which face-down cards are theirs, and so narrow down the rest.
      .sort((a, b) => a.card - b.card),
    offer: id === game.round.judge ? offer(game) : [],
    chosen: id === game.round.judge ? chosen(game) : [],
    vote: (stage.phase === 'voting' ? stage.votes : []).find((vote) => vote.seat === id)?.slot ?? null,
    swappedCard: seat.swappedCard,
    guess: game.guesses[seat.id] ?? null,
    reads: seat.reads,
    favourite: null,
  };
}

/** Whoever has left a seat to watch is not shown its hand. */
export function watcherView(game: Game, id: SeatId): SeatView {
  return { ...NO_SEAT, favourite: game.favourites[id] ?? null };
}

function offer({ stage, round, written }: Game): Face[][] {
  const options =
    stage.phase === 'choosing' ? stage.options : stage.phase === 'writing' ? [round.prompts] : [];
  return options.map((cards) => cards.map((card) => ({ card, text: written[card] })));
}

function chosen({ stage, round, rules, written }: Game): Face[] {
  const hasSeen = stage.phase === 'countdown' && (rules.judgesChoice || round.prompts.some(isBlank));
  return hasSeen ? round.prompts.map((card) => ({ card, text: written[card] })) : [];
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
      return {
        phase: stage.phase,
        ...result(stage),
        winners: stage.winners,
        readers: unlessEmpty(stage.readers),
      };
  }
}

function shown({ card, text, aside, votes, crowd }: Laid): Shown {
  return { card, text, aside: aside || undefined, votes, crowd };
}

function result({ table, picks, called }: StageIn<'verdict' | 'over'>): ResultView {
  return {
    table: table.map(shown),
    wins: picks.map((slot) => ({ slot, seat: table[slot]?.seat ?? null, unclaimed: table[slot]?.unclaimed })),
    called: unlessEmpty(called),
  };
}

function unlessEmpty<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}
