import type { JSX } from 'preact';
import { blankToWrite } from '../../../lib/game/view.ts';
import { t } from '../../../lib/text/language.ts';
import { Card } from '../../parts/card.tsx';
import { CardList } from '../../parts/card-list.tsx';
import type { Scene } from '../../state/scene.ts';
import { BlankField } from './blank.tsx';
import { pictureOfAll, withNote } from './card-faces.ts';
import { choose, chosen } from './choice.ts';
import { digitFor } from './keys.ts';

/** What the judge has to settle before the round can start: a choice of prompts, or a blank one. */
export function Offer({ scene }: { scene: Scene }): JSX.Element {
  const { game, piles } = scene;
  const card = game.stage.phase === 'writing' ? blankToWrite(game)?.card : undefined;
  if (card !== undefined) return <BlankField key={card} scene={scene} blank={{ pile: 'prompts', card }} />;
  return (
    <CardList label={t('game.offer')} keyed>
      {game.offer.map((faces, option) => {
        const cards = faces.map(scene.prompt);
        const title = cards.map((face) => face.title || t('game.blank')).join(' + ');
        const note = cards.length === 1 ? (cards[0]?.note ?? '') : '';
        return (
          <Card
            key={faces[0]?.card}
            shape="row"
            pile={piles.prompts}
            face={{
              ...withNote(scene, piles.prompts, { title, note }),
              picture: pictureOfAll(piles.prompts, cards),
            }}
            place={option}
            digit={digitFor(option)}
            state={{ chosen: chosen(scene, 'offer') === option }}
            onClick={() => choose(scene, 'offer', option)}
          />
        );
      })}
    </CardList>
  );
}
