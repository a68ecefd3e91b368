import type { JSX } from 'preact';
import type { CardId } from '../../../lib/game/state.ts';
import { blankToWrite } from '../../../lib/game/view.ts';
import { t } from '../../../lib/text/language.ts';
import { Card } from '../../parts/card.tsx';
import { CardList } from '../../parts/card-list.tsx';
import type { Scene } from '../../state/scene.ts';
import { BlankField } from './blank.tsx';
import { blankCard, together, withNote } from './card-faces.ts';
import { choose, chosen } from './choice.ts';
import { hearing } from './hearing.ts';
import { digitFor } from './keys.ts';

/** What the judge has to settle before the round can start: a choice of prompts, or a blank one. */
export function Offer({ scene }: { scene: Scene }): JSX.Element {
  const { game, piles } = scene;
  const card = game.stage.phase === 'writing' ? blankToWrite(game)?.card : undefined;
  if (card !== undefined) return <Writing scene={scene} card={card} />;
  return (
    <CardList label={t('game.offer')} keyed>
      {game.offer.map((faces, option) => {
        const cards = faces.map(scene.prompt);
        const only = cards.length === 1 ? cards[0] : undefined;
        return (
          <Card
            key={faces[0]?.card}
            shape="row"
            pile={piles.prompts}
            face={only?.title ? withNote(scene, piles.prompts, only) : together(piles.prompts, cards)}
            place={option}
            digit={digitFor(option)}
            state={{ chosen: chosen(scene, 'offer') === option }}
            onClick={() => {
              choose(scene, 'offer', option);
              hearing(scene, ...cards)?.();
            }}
          />
        );
      })}
    </CardList>
  );
}

/** In 2 for 1 the blank has a partner, which its writer needs to see. */
function Writing({ scene, card }: { scene: Scene; card: CardId }): JSX.Element {
  const pile = scene.piles.prompts;
  const faces = scene.game.offer.flat();
  const field = <BlankField key={card} scene={scene} blank={{ pile: 'prompts', card }} />;
  if (faces.length === 1) return field;
  return (
    <CardList label={t('game.pair')}>
      {faces.map((face, place) => {
        const words = scene.prompt(face);
        const written = face.card === card;
        return (
          <Card
            key={face.card}
            shape="row"
            pile={pile}
            face={withNote(scene, pile, words.title ? words : blankCard())}
            place={place}
            state={{ chosen: written, written }}
          >
            {written && field}
          </Card>
        );
      })}
    </CardList>
  );
}
