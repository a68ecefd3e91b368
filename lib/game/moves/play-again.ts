import { wonOrOwed } from '../debts.ts';
import { move } from '../move.ts';
import { recycle } from '../piles.ts';
import { beginRound } from '../round.ts';
import { goalFor } from '../rules.ts';
import { presentSeats } from '../seats.ts';

/** The piles and hands carry on, so cards not yet seen come first. Beforehand the room clears the seats of those who left. */
export const playAgain = move({
  by: 'anyone',
  during: ['over'],
  apply(game) {
    game.prompts.discards.push(...wonOrOwed(game));
    for (const seat of game.seats) {
      seat.won = [];
      seat.swapped = false;
      seat.reads = {};
      if (seat.presence === 'present') seat.missed = 0;
    }
    game.debts = [];
    recycle(game.prompts, game.random);
    const goal = goalFor(game.wanted, presentSeats(game).length);
    game.match = { number: game.match.number + 1, goal, decider: null, fixedJudge: game.match.fixedJudge };
    game.time = 0;
    beginRound(game, 1);
  },
});
