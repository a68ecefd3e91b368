import { awaited, skip } from './awaited.ts';
import { heldIn, rejoinRound, takeHand } from './claims.ts';
import { collectDebts } from './debts.ts';
import { endGame } from './ending.ts';
import { topUp } from './piles.ts';
import type { Outcome } from './refusal.ts';
import { isShort, newSeat, peoplePresent, seatOf } from './seats.ts';
import { type CardId, type Game, isDecided, type Seat, type SeatId, type Side } from './state.ts';
import { strike } from './striking.ts';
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
  | { type: 'skip'; seat: SeatId }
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
  if (!isShort(game)) skip(game, [id]);
  const judge = game.seats.findIndex((other) => other.id === game.round.judge);
  game.seats.splice(judge > 0 ? judge : game.seats.length, 0, seat);
  return seat;
}

function claim(game: Game, seat: Seat | undefined, { hand = [], saw }: Memory): void {
  if (!seat) return;
  takeHand(game, seat, saw ? heldIn(saw, game) : hand);
  rejoinRound(game, seat, saw);
  collectDebts(game, seat, saw);
}

function arrive(game: Game, seat: Seat, memory: Memory): void {
  seat.presence = 'present';
  claim(game, seat, memory);
  // The next round fills the hand. A card drawn sooner might belong to somebody who is still on their way back.
  if (seat.hand.length === 0 || !isDecided(game.stage)) topUp(game, seat);
}

function depart(game: Game, id: SeatId, forGood: boolean): void {
  const seat = seatOf(game, id);
  if (!seat || seat.presence === 'removed') return;
  seat.presence = forGood ? 'removed' : 'absent';
  if (forGood) game.answers.discards.push(...seat.hand.splice(0));
}

/** Somebody whose friends have all gone is asked before the bots become their equals. */
function noticeSolitude(game: Game, peopleBefore: number): void {
  const people = peoplePresent(game);
  if (people >= 2 && game.pause === 'alone') game.pause = null;
  if (people === 1 && peopleBefore >= 2 && game.stage.phase !== 'over') game.pause ??= 'alone';
}
