import './ending.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { wonBy } from '../../../lib/game/view.ts';
import { t } from '../../../lib/text/language.ts';
import { Avatar } from '../../parts/avatar.tsx';
import { Confetti } from '../../parts/confetti.tsx';
import { Glyph } from '../../parts/picture.tsx';
import { Upright } from '../../parts/upright.tsx';
import { snapshot } from '../../state/client.ts';
import type { Scene } from '../../state/scene.ts';
import { standings } from '../game/standings.ts';
import { bestPairs } from '../results/best-pairs.ts';
import { avatarOf } from '../room/people.ts';
import { Fitted } from './fitted.tsx';
import { placesIn, styleOf } from './places.ts';

const REEL = { pairs: 5, eachMs: 4_000, area: { x: 43, y: 12.5, width: 35, height: 20 } };

export function Ending({ scene }: { scene: Scene }): JSX.Element {
  const { game, name } = scene;
  const winners = game.stage.phase === 'over' ? game.stage.winners : [];
  const headline = t('cues.winners', { names: winners.map(name) });
  return (
    <div class="ending">
      <Confetti />
      <h1>
        <Fitted content={headline}>{headline}</Fitted>
      </h1>
      <Podium scene={scene} winners={winners} />
      <Reel scene={scene} />
    </div>
  );
}

/** The first three who won anything. Those who are level stand level, and a bot never stands above a winner. */
function Podium({ scene, winners }: { scene: Scene; winners: number[] }): JSX.Element {
  const { room, game, name } = scene;
  const merit = (id: number): number =>
    winners.includes(id) ? Number.MAX_SAFE_INTEGER : wonBy(game, id).length;
  const first = standings(scene)
    .filter((id) => merit(id) > 0)
    .sort((a, b) => merit(b) - merit(a))
    .slice(0, 3);
  return (
    <ol class="podium" aria-label={t('stage.podium')}>
      {first.map((id) => (
        <li key={id} style={{ '--ahead': first.filter((other) => merit(other) > merit(id)).length }}>
          {winners.includes(id) && <Glyph of="👑" />}
          <Avatar {...avatarOf(room, id)} />
          <bdi>{name(id)}</bdi> <b>{t('results.cards', { cards: wonBy(game, id).length })}</b>
        </li>
      ))}
    </ol>
  );
}

/** Counts down to the best round, and rests on it. */
function Reel({ scene }: { scene: Scene }): JSX.Element | null {
  const pairs = bestPairs(scene, snapshot.value.history, REEL.pairs);
  const [shown, setShown] = useState(0);
  const left = Math.max(0, pairs.length - 1 - shown);
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => setShown(shown + 1), REEL.eachMs) : undefined;
    return () => clearTimeout(timer);
  }, [shown, left]);
  const pair = pairs[left];
  if (!pair) return null;
  const { prompts, answer, by, cheers } = pair;
  const faces = [...prompts, answer];
  const credit = [by && t('stage.playedBy', { name: by }), cheers > 0 && t('results.cheers', { cheers })]
    .filter(Boolean)
    .join(' · ');
  return (
    <section class="reel" aria-label={t('stage.reel')}>
      <h2>{t('stage.reel')}</h2>
      {placesIn(REEL.area, faces.length).map((place, nth) => (
        <div key={`${left} ${nth}`} class="placed turned" style={styleOf(place)}>
          <Upright
            pile={nth < prompts.length ? scene.piles.prompts : scene.piles.answers}
            face={faces[nth] ?? null}
          />
        </div>
      ))}
      <p>
        <Fitted content={credit}>{credit}</Fitted>
      </p>
    </section>
  );
}
