import { move } from '../move.ts';
import { recycle } from '../piles.ts';
import { openRound } from '../round.ts';
import { promptsEach } from '../rules.ts';
import { seatOf } from '../seats.ts';

/** The round begins again under a new id, so that a card which was meant for the old prompt is refused. */
export const anotherPrompt = move({
  by: 'judge',
  during: ['playing'],
  when({ rules, round }) {
    if (!rules.secondChances || rules.potpourri) return 'not-allowed';
    return round.after === 'redrawn' ? 'once-a-round' : undefined;
  },
  apply(game) {
    const { round, stage, prompts, answers } = game;
    for (const { seat: id, card } of stage.plays) {
      const seat = seatOf(game, id);
      (seat && seat.presence !== 'removed' ? seat.hand : answers.discards).push(card);
    }
    // First, so that the old prompt comes straight back only if there is no other.
    if (prompts.stack.length < 2 * promptsEach(game.rules)) recycle(prompts, game.random);
    prompts.discards.push(...round.prompts);
    game.round = { ...round, id: round.id + 1, prompts: [], after: 'redrawn' };
    game.unheard = [];
    openRound(game);
  },
});
