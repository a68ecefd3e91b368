import { count } from '../../core/schema.ts';
import { unlessFaceUp } from '../judging.ts';
import { move } from '../move.ts';

/** A watcher's vote for the crowd's favourite. It may be changed until the round is decided. */
export const favour = move({
  fields: { slot: count },
  by: 'watcher',
  during: ['judging', 'voting'],
  when: ({ rules }) => (rules.crowdVotes ? undefined : 'not-allowed'),
  check: unlessFaceUp,
  apply(game, { slot }, { id }) {
    const laid = game.stage.table[slot];
    if (laid) game.favourites = { ...game.favourites, [id]: laid.card };
  },
});
