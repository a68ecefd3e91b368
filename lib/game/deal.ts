import { favourOurs } from './ours.ts';
import { newPile, type Stock } from './piles.ts';
import { shuffled } from './random.ts';
import { openRound } from './round.ts';
import { goalFor, type Rules } from './rules.ts';
import { fixedJudge, mayJudge, newSeat } from './seats.ts';
import { settle } from './settle.ts';
import type { Game, SeatId } from './state.ts';

export interface Deal {
  rules: Rules;
  seats: { id: SeatId; bot: boolean }[];
  stock: Stock;
  /** Secret, and from `crypto`: whoever knows it knows every hand. */
  seed: string;
  now: number;
  /** Drawn by lot when this seat is missing or may not judge. */
  firstJudge?: SeatId | null;
  fixedJudge?: SeatId;
  /** Where the room's last game left off, so that no match number or round id is used twice. */
  last?: { match: number; round: number };
}

/** Starts a game. The caller has checked the seats against `seatsToStart` and the stock against `cardsNeeded`. */
export function deal(setUp: Deal): Game {
  const game = bareTable(setUp);
  game.match.fixedJudge = setUp.fixedJudge;
  const candidates = shuffled(game.seats, game.random).filter((seat) => mayJudge(game, seat));
  const judge = fixedJudge(game) ?? candidates.find(({ id }) => id === setUp.firstJudge) ?? candidates[0];
  game.round.judge = judge?.id ?? game.round.judge;
  openRound(game);
  settle(game);
  return game;
}

/** Shuffled piles and empty hands. */
export function bareTable({ rules, seats, stock, seed, now, last = { match: 0, round: 0 } }: Deal): Game {
  const random = { seed, blocks: 0 };
  const game: Game = {
    rules,
    wanted: rules,
    match: { number: last.match + 1, goal: goalFor(rules, seats.length), decider: null },
    seats: seats.map(({ id, bot }) => newSeat(id, bot)),
    answers: newPile(stock, 'answers', rules, random),
    prompts: newPile(stock, 'prompts', rules, random),
    ours: [],
    written: {},
    round: { id: last.round + 1, number: 1, judge: seats[0]?.id ?? 0, prompts: [], out: [] },
    stage: { phase: 'playing', plays: [], closesAt: null },
    guesses: {},
    favourites: {},
    pause: null,
    unheard: [],
    debts: [],
    time: 0,
    since: 0,
    wall: now,
    random,
  };
  if (stock.ours) favourOurs(game, stock.ours);
  return game;
}
