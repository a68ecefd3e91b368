import './group.css';
import type { JSX } from 'preact';
import { playInWords } from '../../../lib/client/card-words.ts';
import { promptCard } from '../../../lib/game/faces.ts';
import { callbackIn } from '../../../lib/room/group/callback.ts';
import { t } from '../../../lib/text/language.ts';
import { snapshot } from '../../state/client.ts';
import type { Scene } from '../../state/scene.ts';

export function Callback({ scene: { game } }: { scene: Scene }): JSX.Element | null {
  const { earlierEvenings, cards } = snapshot.value;
  // While the table is judged, an old winner would be taken for a hint.
  if (game.stage.phase !== 'playing') return null;
  const prompts = game.round.prompts.map((card) => promptCard(cards, game, { card }).title);
  const play = callbackIn(earlierEvenings, { match: game.match.number, number: game.round.number, prompts });
  return play ? <p class="callback muted">{t('group.callback', playInWords(play.prompts, play))}</p> : null;
}
