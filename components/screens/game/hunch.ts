import type { Shown } from '../../../lib/game/view.ts';
import { t } from '../../../lib/text/language.ts';
import { isOffered } from '../../state/allowed.ts';
import type { Scene } from '../../state/scene.ts';
import { isHandHidden } from '../../state/view-state.ts';

// Those who do not decide the round may still have a say: a player guesses the pick, and a watcher names a favourite.

/** What a tap on a face-up card means for this person, if it is either. */
export function hunchOffered(): 'guess' | 'favour' | undefined {
  return (['guess', 'favour'] as const).find((type) => isOffered(type));
}

/** A hidden hand means that others can see the screen. */
export function hunchTag({ game }: Scene, { card }: Shown): string | false {
  if (isHandHidden()) return false;
  if (card === game.guess) return t('courtesies.yourGuess');
  return card === game.favourite && t('courtesies.yourFavourite');
}
