import { count } from '../../core/schema.ts';
import { unlessFaceUp } from '../judging.ts';
import { move } from '../move.ts';

/** Which card the judge will pick. It may be changed until they have. */
export const guess = move({
  fields: { slot: count },
  by: 'anyone',
  during: ['judging'],
  when({ rules, round, seats }, seat) {
    if (!rules.guessing || rules.everyoneVotes) return 'not-allowed';
    if (!seats.some(({ id, presence }) => id === seat && presence === 'present')) return 'sitting-out';
    return seat === round.judge ? 'judging' : undefined;
  },
  check: unlessFaceUp,
  apply(game, { slot }, { id }) {
    const laid = game.stage.table[slot];
    if (laid) game.guesses = { ...game.guesses, [id]: laid.card };
  },
});
