import type { JSX } from 'preact';
import { t } from '../../../lib/text/language.ts';
import { Card } from '../../parts/card.tsx';
import { useCountdown } from '../../state/game-time.ts';
import type { Scene } from '../../state/scene.ts';
import { withNote } from './card-faces.ts';
import { hearing } from './hearing.ts';

/** The card that the judge has turned up: green, or red in Apple Turnovers. */
export function Prompt({ scene }: { scene: Scene }): JSX.Element {
  const { game, piles } = scene;
  const { round } = game;
  const countdown = useCountdown(game);
  const cards = round.prompts.map((card) => scene.prompt({ card }));

  return (
    <Card
      key={round.prompts.join()}
      shape="prompt"
      pile={piles.prompts}
      faces={cards.map((card) => withNote(scene, piles.prompts, card))}
      caption={countdown === null ? lookingFor(scene) : t('game.getReady')}
      countdown={countdown}
      onHear={hearing(scene, ...cards)}
    />
  );
}

export function lookingFor({ game, isJudge, name }: Scene): string {
  const { everyoneVotes, opposite } = game.rules;
  if (everyoneVotes) return t('game.lookingFor.everyone', { opposite });
  if (isJudge) return t('game.lookingFor.you', { opposite });
  return t('game.lookingFor.judge', { judge: name(game.round.judge), opposite });
}
