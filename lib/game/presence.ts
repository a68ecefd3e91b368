import { claimAsides, heldIn, rejoinRound, takeHand } from './claims.ts';
import { collectDebts } from './debts.ts';
import { drawPrinted, takeOut, topUp } from './piles.ts';
import { isShort, newSeat, peoplePresent, seatOf } from './seats.ts';
import { type CardId, type Game, isBlank, isDecided, type Seat, type SeatId } from './state.ts';
import type { GameView } from './view.ts';

// Seats that come, go and come back.

/** What somebody last held, and their whole last view if they have shown it. */
export interface LastKnown {
  hand?: CardId[];
  saw?: GameView;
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

export function claim(game: Game, seat: Seat | undefined, { hand = [], saw }: LastKnown): void {
  if (!seat) return;
  takeHand(game, seat, saw ? heldIn(saw, game) : hand);
  rejoinRound(game, seat, saw);
  if (saw) claimAsides(game, seat.id, saw);
  collectDebts(game, seat, saw);
}

export function arrive(game: Game, id: SeatId, bot: boolean, known: LastKnown): void {
  const seat = seatOf(game, id) ?? sitDown(game, id, bot);
  if (seat.presence !== 'present') seat.missed = 0;
  seat.presence = 'present';
  claim(game, seat, known);
  // The next round fills the hand. A card drawn sooner might belong to somebody who is still on their way back.
  if (seat.hand.length === 0 || !isDecided(game.stage)) topUp(game, seat);
}

export function depart(game: Game, id: SeatId, forGood: boolean): void {
  const seat = seatOf(game, id);
  const { [id]: _, ...others } = game.favourites;
  if (forGood) game.favourites = others;
  if (!seat || seat.presence === 'removed') return;
  seat.presence = forGood ? 'removed' : 'absent';
  if (forGood) game.answers.discards.push(...seat.hand.splice(0));
}

/** The seat is kept for its owner, who has yet to arrive. A card that cannot be had again is made up from the pile. */
export function reinstate(game: Game, id: SeatId, bot: boolean, won: CardId[]): void {
  const { prompts, random, written } = game;
  const lingering = seatOf(game, id);
  if (lingering && lingering.presence !== 'removed') return;
  const seat = lingering ?? sitDown(game, id, bot);
  seat.presence = 'absent';
  if (lingering) return;
  const free = [...prompts.discards, ...prompts.stack];
  seat.won = won.filter((card) => free.includes(card) && !(isBlank(card) && !written[card]));
  takeOut(prompts, seat.won);
  prompts.discards = prompts.discards.filter((card) => !seat.won.includes(card));
  for (let owed = won.length - seat.won.length; owed > 0; owed--)
    seat.won.push(...drawPrinted(prompts, random));
}

/** Somebody whose friends have all gone is asked before the bots become their equals. */
export function noticeSolitude(game: Game, peopleBefore: number): void {
  const people = peoplePresent(game);
  if (people >= 2 && game.pause === 'alone') game.pause = null;
  if (people === 1 && peopleBefore >= 2 && game.stage.phase !== 'over') game.pause ??= 'alone';
}
