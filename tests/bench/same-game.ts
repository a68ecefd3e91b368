import { packs } from '../support/packs.ts';

/** The game that both engines play. */
export const GAME = { players: 8, hand: 7, rounds: 20, red: 750, green: 250 };

/** The highest goal, so that nobody wins in 20 rounds. */
export const RULES = { handSize: GAME.hand, turnAtOnce: true, goal: 12 };

// Real cards, since the history that a returning guest is sent holds their titles.
const pile = (colour) =>
  Object.values(packs)
    .flatMap((pack) => pack[colour])
    .slice(0, GAME[colour]);
export const DECK = { name: 'Benchmark', red: pile('red'), green: pile('green') };

/** The seat after the judge takes each round, which spreads the wins and makes a game as long as it can be. */
export function winningSlot({ seats, round }, slotOf) {
  const judge = seats.findIndex(({ id }) => id === round.judge);
  return slotOf(seats[(judge + 1) % seats.length].id);
}
