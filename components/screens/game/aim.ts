import { ENDLESS } from '../../../lib/game/rules.ts';
import { isDecided } from '../../../lib/game/state.ts';
import type { GameView } from '../../../lib/game/view.ts';
import { t } from '../../../lib/text/language.ts';

/** What the heading says of how the game ends. `minutes` are those left in the time box, if there is one. */
export function aimOf({ match, round, stage }: GameView, minutes: number | null): string {
  // A decider is booked at the verdict before it.
  if (match.decider !== null && round.number >= match.decider) return t('game.decider');
  if (minutes === null)
    return match.goal === ENDLESS ? t('game.endless') : t('game.goal', { goal: match.goal });
  if (minutes > 0) return t('game.minutesLeft', { minutes });
  return isDecided(stage) ? t('game.timeUp') : t('game.lastRound');
}
