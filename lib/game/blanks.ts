import { owed, wonOrOwed } from './debts.ts';
import { addBlanks } from './piles.ts';
import { type Game, isBlank, SIDES } from './state.ts';
import type { TableView } from './view.ts';

// For Wild Apples that begin or end in mid-game. A blank that has been won stays a point.

export function shuffleInBlanks(game: Game): void {
  // One that was won in the last game has come back with the other points.
  dropBlanks(game);
  addBlanks(
    game.answers,
    game.random,
    game.seats.flatMap(({ hand }) => hand),
  );
  addBlanks(game.prompts, game.random, wonOrOwed(game));
}

/** For a rebuild, which is about to take them out of the pile. */
export function restoreWonBlanks(game: Game, { rules, won, debts }: TableView): void {
  const blanks = [...won.flat(), ...owed(debts)].filter(isBlank);
  if (!rules.wild) game.prompts.stack.push(...new Set(blanks));
}

export function dropBlanks(game: Game): void {
  const isPrinted = (card: number): boolean => !isBlank(card);
  for (const pile of SIDES.map((side) => game[side])) {
    pile.stack = pile.stack.filter(isPrinted);
    pile.discards = pile.discards.filter(isPrinted);
  }
  for (const seat of game.seats) seat.hand = seat.hand.filter(isPrinted);
}
