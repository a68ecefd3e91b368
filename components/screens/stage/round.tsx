import './round.css';
import type { JSX } from 'preact';
import { isBigScreen } from '../../../lib/client/names.ts';
import { memberIn } from '../../../lib/room/view.ts';
import { figure, t } from '../../../lib/text/language.ts';
import { naming } from '../../../lib/text/twins.ts';
import { classes } from '../../parts/classes.ts';
import { Upright } from '../../parts/upright.tsx';
import { useCountdown, useTimer } from '../../state/game-time.ts';
import type { Scene } from '../../state/scene.ts';
import { withNote, withoutNote } from '../game/card-faces.ts';
import { RoundHeading } from '../game/headings.tsx';
import { instructionFor, remarkFor } from '../game/instruction.ts';
import { lookingFor } from '../game/prompt.tsx';
import { watchersOnShow } from '../game/standings.ts';
import { Fitted } from './fitted.tsx';
import { AREAS, hasRoomForNote, placesIn, styleOf } from './places.ts';
import { Spread } from './spread.tsx';
import { Taker } from './taker.tsx';
import { wayInto } from './way-in.ts';

export function Round({ scene }: { scene: Scene }): JSX.Element {
  const { room, game } = scene;
  const isDecided = 'wins' in game.stage;
  const isBare = game.stage.phase !== 'playing' && !('table' in game.stage);
  const way = wayInto(room);
  const line = game.stop === 'break' ? t('status.paused') : instructionFor(scene)[0];
  const remark = remarkFor(scene);
  return (
    <>
      <header>
        <h1>
          <RoundHeading scene={scene} />
        </h1>
        <p class="doing">{(game.stop || !(isDecided || isBare)) && line}</p>
        <Timer scene={scene} />
        {way && (
          <p class="way-in">
            <span dir="ltr">{way.address}</span>{' '}
            <output dir="ltr" aria-label={t('lobby.roomCode')}>
              {way.code}
            </output>
          </p>
        )}
      </header>
      <Prompts scene={scene} />
      <Spread key={game.round.id} scene={scene} />
      {isBare && !game.stop && (
        <p class="meanwhile">
          <Fitted content={line}>{line}</Fitted>
        </p>
      )}
      {remark && (
        <p class="remark">
          <Fitted content={remark}>{remark}</Fitted>
        </p>
      )}
      {isDecided && <Taker scene={scene} />}
      <Audience scene={scene} />
    </>
  );
}

/** A television joins as a watcher too, but is nobody. */
function Audience({ scene }: { scene: Scene }): JSX.Element | null {
  const names = watchersOnShow(scene)
    .filter((id) => !isBigScreen(memberIn(scene.room, id)))
    .map(scene.name);
  if (names.length === 0) return null;
  const line = naming('courtesies.watching', names, 2);
  return (
    <p class="audience">
      <Fitted content={line}>{line}</Fitted>
    </p>
  );
}

function Timer({ scene: { game } }: { scene: Scene }): JSX.Element | null {
  const seconds = useTimer(game);
  return seconds === null ? null : <b role="timer">{figure(seconds)}</b>;
}

function Prompts({ scene }: { scene: Scene }): JSX.Element {
  const { game, piles } = scene;
  const { round } = game;
  const countdown = useCountdown(game);
  const caption = countdown === null ? lookingFor(scene) : t('game.getReady');
  return (
    <section class="prompts" aria-label={t(`common.cardOf.${piles.prompts}`)}>
      <Fitted content={caption}>{caption}</Fitted>
      {placesIn(AREAS.prompts, Math.max(1, round.prompts.length)).map((place, nth) => {
        const card = round.prompts[nth];
        const words = card !== undefined && scene.prompt({ card });
        const face = words && (hasRoomForNote(place) ? withNote : withoutNote)(scene, piles.prompts, words);
        return (
          <div key={card ?? 'down'} class={classes('placed', words && 'turned')} style={styleOf(place)}>
            <Upright
              pile={piles.prompts}
              face={face || null}
              sign={countdown === null ? undefined : figure(Math.max(1, countdown))}
            />
          </div>
        );
      })}
    </section>
  );
}
