import { pilesFor } from '../../decks/card.ts';
import { promptsEach } from '../../game/rules.ts';
import { topScore } from '../../game/view.ts';
import { goalToPlayOnTo } from '../next-goal.ts';
import { roomRequest } from '../room-request.ts';
import { hasRelease1 } from '../view.ts';

/** The game goes on with its scores, and so nobody has won it yet. */
export const keepPlaying = roomRequest({
  by: 'host',
  when({ room, game }) {
    if (game?.stage.phase !== 'over') return 'not-now';
    if (goalToPlayOnTo(room, game) <= topScore(game))
      return hasRelease1(room) ? 'older-release' : 'goal-reached';
    const left = room.supply[pilesFor(game.rules).prompts] - game.won.flat().length;
    return left < promptsEach(room.rules) ? 'too-few-cards' : undefined;
  },
  apply(dealer) {
    const { room, game } = dealer.ownView;
    if (game?.stage.phase !== 'over') return;
    dealer.countWins(game.stage.winners, -1);
    dealer.change({ type: 'keepPlaying', goal: goalToPlayOnTo(room, game) });
    dealer.noteStep();
  },
});
