import { readOut, titleFor } from '../../../lib/client/names.ts';
import { speakNow } from '../../../lib/client/speech.ts';
import type { Card } from '../../../lib/decks/card.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { toast } from '../../state/messages.ts';
import type { Scene } from '../../state/scene.ts';
import { settings } from '../../state/settings.ts';

/** What a tap on these cards does for somebody who cannot read them. Nothing, unless that has been asked for. */
export function hearing(scene: Scene, ...cards: Card[]): (() => void) | undefined {
  if (!settings.value.tapToHear || cards.length === 0) return undefined;
  return async () => {
    const titles = cards.map((card) => readOut(titleFor(scene, card) || t('game.blank'), ''));
    if (!(await speakNow(titles.join(' ')))) toast(phrase('settings.noVoice'));
  };
}
