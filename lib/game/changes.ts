import { awaited } from './awaited.ts';
import { claimAsides, heldIn, rejoinRound, takeHand } from './claims.ts';
import { collectDebts } from './debts.ts';
import { endGame } from './ending.ts';
import { drawPrinted, type Stock, topUp } from './piles.ts';
import type { Outcome } from './refusal.ts';
import { restock } from './restocking.ts';
import { beginRound } from './round.ts';
import { addMinutes, changeRules } from './rule-changes.ts';
import type { Rules } from './rules.ts';
import { isShort, newSeat, peoplePresent, seatOf } from './seats.ts';
import { tableView } from './show.ts';
import { skip, unskip, unskipRefusal } from './skipping.ts';
import { type CardId, type Game, isDecided, type Seat, type SeatId, type Side } from './state.ts';
import { strike } from './striking.ts';
import { isTimeUp } from './timer.ts';
import type { GameView } from './view.ts';

/** What somebody last held, and their whole last view if they have shown it. */
interface Memory {
  hand?: CardId[];
  saw?: GameView;
}

/** What the room tells the game. No player can send one of these. */
export type Change =
  | { type: 'tick' }
  /** A latecomer, or somebody who is back. */
  | ({ type: 'arrive'; seat: SeatId; bot: boolean } & Memory)
  /** Somebody who is back in the room, but not at the table. */
  | ({ type: 'claim'; seat: SeatId } & Memory)
  | { type: 'absent'; seat: SeatId }
  | { type: 'remove'; seat: SeatId }
  /** Undoes a removal. `won` are the points that the seat had. */
  | { type: 'reinstate'; seat: SeatId; bot: boolean; won: CardId[] }
  | { type: 'skip' | 'unskip'; seat: SeatId }
  | { type: 'rules'; rules: Partial<Rules> }
  | { type: 'addMinutes' }
  | { type: 'fixJudge'; seat: SeatId | undefined }
  | { type: 'restock'; stock: Stock }
  | { type: 'keepPlaying'; goal: number }
  | { type: 'strike'; side: Side; card: CardId }
  | { type: 'end' };

export function applyChange(game: Game, change: Change): Outcome {
  const peopleBefore = peoplePresent(game);
  switch (change.type) {
    case 'tick':
      break;
    case 'arrive':
      arrive(game, seatOf(game, change.seat) ?? sitDown(game, change.seat, change.bot), change);
      break;
    case 'claim':
      claim(game, seatOf(game, change.seat), change);
      break;
    case 'absent':
    case 'remove':
      depart(game, change.seat, change.type === 'remove');
      break;
    case 'skip':
      if (!awaited(game).includes(change.seat)) return 'not-awaited';
      skip(game, [change.seat]);
      break;
    case 'unskip': {
      const view = tableView(game);
      const refusal = unskipRefusal(view, change.seat);
      if (refusal) return refusal;
      unskip(game, view, change.seat);
      break;
    }
    case 'reinstate':
      reinstate(game, change);
      break;
    case 'rules':
      changeRules(game, change.rules);
      break;
    case 'addMinutes':
      addMinutes(game);
      break;
    case 'fixJudge':
      game.match = { ...game.match, fixedJudge: change.seat };
      break;
    case 'restock':
      restock(game, change.stock);
      break;
    case 'keepPlaying':
      if (game.stage.phase !== 'over') return 'not-now';
      keepPlaying(game, change.goal);
      break;
    case 'strike':
      strike(game, change.side, change.card);
      break;
    case 'end':
      if (game.stage.phase === 'over') return 'not-now';
      endGame(game);
      break;
  }
  noticeSolitude(game, peopleBefore);
  return undefined;
}

/** A latecomer sits on the judge's right, so as to judge last, and plays from the next round. */
function sitDown(game: Game, id: SeatId, bot: boolean): Seat {
  const seat = newSeat(id, bot);
  // A short table has been waiting for just this seat.
  if (!isShort(game)) game.round.out = [...game.round.out, id];
  const judge = game.seats.findIndex((other) => other.id === game.round.judge);
  game.seats.splice(judge > 0 ? judge : game.seats.length, 0, seat);
  return seat;
}

function claim(game: Game, seat: Seat | undefined, { hand = [], saw }: Memory): void {
  if (!seat) return;
  takeHand(game, seat, saw ? heldIn(saw, game) : hand);
  rejoinRound(game, seat, saw);
  if (saw) claimAsides(game, seat.id, saw);
  collectDebts(game, seat, saw);
}

function arrive(game: Game, seat: Seat, memory: Memory): void {
  if (seat.presence !== 'present') seat.missed = 0;
  seat.presence = 'present';
  claim(game, seat, memory);
  // The next round fills the hand. A card drawn sooner might belong to somebody who is still on their way back.
  if (seat.hand.length === 0 || !isDecided(game.stage)) topUp(game, seat);
}

function depart(game: Game, id: SeatId, forGood: boolean): void {
  const seat = seatOf(game, id);
  const { [id]: _, ...others } = game.favourites;
  if (forGood) game.favourites = others;
  if (!seat || seat.presence === 'removed') return;
  seat.presence = forGood ? 'removed' : 'absent';
  if (forGood) game.answers.discards.push(...seat.hand.splice(0));
}

/** The seat is kept for its owner, who has yet to arrive. A point that has been dealt again is made up from the pile. */
function reinstate(game: Game, { seat: id, bot, won }: Extract<Change, { type: 'reinstate' }>): void {
  const { prompts, random } = game;
  const lingering = seatOf(game, id);
  if (lingering && lingering.presence !== 'removed') return;
  const seat = lingering ?? sitDown(game, id, bot);
  seat.presence = 'absent';
  if (lingering) return;
  seat.won = prompts.discards.filter((card) => won.includes(card));
  prompts.discards = prompts.discards.filter((card) => !seat.won.includes(card));
  for (let owed = won.length - seat.won.length; owed > 0; owed--)
    seat.won.push(...drawPrinted(prompts, random));
}

/** The game is not over after all. A round that the ending cleared away keeps its number. */
function keepPlaying(game: Game, goal: number): void {
  game.match = { ...game.match, goal };
  if (isTimeUp(game)) addMinutes(game);
  beginRound(game, game.round.number + Number(game.round.prompts.length > 0));
}

/** Somebody whose friends have all gone is asked before the bots become their equals. */
function noticeSolitude(game: Game, peopleBefore: number): void {
  const people = peoplePresent(game);
  if (people >= 2 && game.pause === 'alone') game.pause = null;
  if (people === 1 && peopleBefore >= 2 && game.stage.phase !== 'over') game.pause ??= 'alone';
}
