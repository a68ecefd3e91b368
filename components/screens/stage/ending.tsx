import './ending.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readersInWords } from '../../../lib/client/postscripts.ts';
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
      <Readers scene={scene} />
      <Reel scene={scene} />
    </div>
  );
}

/** The first three who won anything, or every winner. Those who are level stand level, and a bot never stands above a winner. */
function Podium({ scene, winners }: { scene: Scene; winners: number[] }): JSX.Element {
  const { room, game, name } = scene;
  const merit = (id: number): number =>
    winners.includes(id) ? Number.MAX_SAFE_INTEGER : wonBy(game, id).length;
  const first = standings(scene)
    .filter((id) => merit(id) > 0)
    .sort((a, b) => merit(b) - merit(a))
    .slice(0, Math.max(3, winners.length));
  return (
    <ol class="podium" aria-label={t('stage.podium')} style={{ '--shrink': shrinkFor(first.length) }}>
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

/** So that this many fit the podium's place, in up to three rows. */
function shrinkFor(count: number): number {
  if (count <= 3) return 1;
  if (count <= 6) return 2.85 / count;
  return count <= 12 ? 0.47 : 0.34;
}

function Readers({ scene }: { scene: Scene }): JSX.Element | null {
  const lines = readersInWords(scene);
  if (lines.length === 0) return null;
  return (
    <ul class="readers" aria-label={t('courtesies.readers')}>
      {lines.map((line) => (
        <li key={line}>
          <Fitted content={line}>
            <Glyph of="🧐" /> {line}
          </Fitted>
        </li>
      ))}
    </ul>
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
