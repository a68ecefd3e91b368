import './spread.css';
import type { JSX } from 'preact';
import type { Staged } from '../../../lib/client/staging.ts';
import { type GameView, type Shown, tableOf } from '../../../lib/game/view.ts';
import { t } from '../../../lib/text/language.ts';
import { classes } from '../../parts/classes.ts';
import { Upright } from '../../parts/upright.tsx';
import type { Scene } from '../../state/scene.ts';
import { staged } from '../../state/staging.ts';
import { withNote, withoutNote } from '../game/card-faces.ts';
import { Marks, verdictTags } from '../game/table.tsx';
import { hasRoomForNote, type Place, styleOf, tablePlaces } from './places.ts';

/** The cards that have been played. Each stays one element from its landing to the verdict, and only moves. */
export function Spread({ scene }: { scene: Scene }): JSX.Element {
  const { game } = scene;
  const { stage } = game;
  const { now } = staged.value;
  const table = onShow(game, staged.value);
  const winners = 'wins' in stage ? stage.wins.map(({ slot }) => slot) : undefined;
  const lit = table.flatMap((shown, slot) => (now?.kind === 'turn' && shown?.card === now.card ? slot : []));
  // Places are kept for those who have yet to play, so that the first cards need not shuffle along.
  const awaited = stage.phase === 'playing' ? game.awaited.length : 0;
  const places = tablePlaces(table.length + awaited, winners ?? lit, winners ? 'winners' : 'spotlight');
  // The cards are mixed before they are judged, and must not seem to lie in the order in which they came.
  const look = stage.phase === 'playing' ? 'landing' : 'mixed';
  return (
    <>
      <div aria-hidden="true">
        {places.slice(table.length).map((place, nth) => (
          <div key={table.length + nth} class="placed vacant" style={styleOf(place)} />
        ))}
      </div>
      <ul key={look} class={`spread ${look}`} aria-label={t('game.table')}>
        {places.slice(0, table.length).map((place, slot) => (
          <Played
            key={slot}
            scene={scene}
            shown={table[slot] ?? null}
            place={place}
            state={{
              lit: lit.includes(slot),
              lingered: stage.phase === 'judging' && stage.lingering === slot,
              aside: stage.phase === 'judging' && table[slot]?.aside,
              won: winners?.includes(slot),
              lost: winners && !winners.includes(slot),
            }}
          />
        ))}
      </ul>
    </>
  );
}

/** A card whose turn in the spotlight is still to come is face down here, though it has been turned. */
function onShow({ stage }: GameView, { ahead }: Staged): (Shown | null)[] {
  if (stage.phase === 'playing') return stage.played.map(() => null);
  const isAhead = ({ card }: Shown): boolean =>
    ahead.some((event) => event.kind === 'turn' && event.card === card);
  return tableOf(stage).map((shown) => (shown && !isAhead(shown) ? shown : null));
}

interface PlayedProps {
  scene: Scene;
  shown: Shown | null;
  place: Place;
  state: Partial<Record<'lit' | 'lingered' | 'aside' | 'won' | 'lost', boolean>>;
}

function Played({ scene, shown, place, state }: PlayedProps): JSX.Element {
  const pile = scene.piles.answers;
  const card = shown && scene.answer(shown);
  const face = card && (hasRoomForNote(place) ? withNote : withoutNote)(scene, pile, card);
  const states = Object.entries(state).map(([name, on]) => on && name);
  return (
    <li class={classes('placed', Boolean(shown) && 'turned', ...states)} style={styleOf(place)}>
      <Upright key={shown?.card} pile={pile} face={face} />
      {shown ? (
        <span class="marks">
          <Marks shown={shown} tags={verdictTags(scene, shown)} />
        </span>
      ) : (
        <span class="unseen">{t('game.faceDown')}</span>
      )}
    </li>
  );
}
