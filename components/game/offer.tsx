import type { JSX } from 'preact';
import { blankToWrite } from '../../lib/game/view.ts';
import * as text from '../../lib/text/index.ts';
import type { Scene } from '../scene.ts';
import { BlankField } from './blank.tsx';
import { CardRow } from './card-row.tsx';
import { choose, chosen } from './choice.ts';

/** What the judge has to settle before the round can start: a choice of prompts, or a blank one. */
export function Offer({ scene }: { scene: Scene }): JSX.Element {
  const { game, piles } = scene;
  if (game.stage.phase === 'writing') return <BlankField key={blankToWrite(game)?.card} />;
  return (
    <ul class="cards" aria-label={text.game.offer} data-choices>
      {game.offer.map((faces, option) => {
        const cards = faces.map(scene.prompt);
        const title = cards.map((card) => card.title || text.game.blank).join(' + ');
        return (
          <CardRow
            key={faces[0]?.card}
            scene={scene}
            pile={piles.prompts}
            card={{ title, note: cards.length === 1 ? (cards[0]?.note ?? '') : '' }}
            place={option}
            open
            keyed
            chosen={chosen(scene, 'offer') === option}
            onClick={() => choose(scene, 'offer', option)}
          />
        );
      })}
    </ul>
  );
}
