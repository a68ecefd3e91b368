import { takeOut, topUp } from './piles.ts';
import { presentSeats } from './seats.ts';
import { type CardId, type Game, SIDES, type Side } from './state.ts';

/** Whoever holds the card gets another. One that is on the table sees the round out, and a won one still counts. */
export function strike(game: Game, side: Side, card: CardId): void {
  game[side].struck = [...new Set([...game[side].struck, card])];
  const holders = presentSeats(game).filter(({ hand }) => side === 'answers' && hand.includes(card));
  discardStruck(game);
  for (const seat of holders) topUp(game, seat);
}

/** Out of the piles and the hands. A card can come back to either after it was struck, so each round does this too. */
export function discardStruck(game: Game): void {
  for (const pile of SIDES.map((side) => game[side]))
    if (pile.struck.length > 0) pile.discards.push(...takeOut(pile, pile.struck));
  const { struck, discards } = game.answers;
  for (const seat of game.seats) {
    discards.push(...seat.hand.filter((card) => struck.includes(card)));
    seat.hand = seat.hand.filter((card) => !struck.includes(card));
  }
}
