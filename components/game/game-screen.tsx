import './game-screen.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { timerEnd } from '../../lib/game/timer.ts';
import * as text from '../../lib/text/index.ts';
import { Screen } from '../parts/screen.tsx';
import { Banners } from '../room/banners.tsx';
import { Tools } from '../room/header.tsx';
import type { Scene } from '../scene.ts';
import { Actions } from './actions.tsx';
import { useMinutesUntil, useSecondsUntil } from './game-time.ts';
import { Hand, HandDrawer, PlayedCards } from './hand.tsx';
import { instructionFor, remarkFor, tipFor } from './instruction.ts';
import { useGameKeys } from './keys.ts';
import { Offer } from './offer.tsx';
import { Prompt } from './prompt.tsx';
import { Reactions } from './reactions.tsx';
import { SeatStrip } from './seat-strip.tsx';
import { Table } from './table.tsx';
import { Verdict } from './verdict.tsx';
import { Waiting } from './waiting.tsx';

const URGENT_S = 5;

export function GameScreen({ scene }: { scene: Scene }): JSX.Element {
  const { room, game } = scene;
  const { stage } = game;
  const focus =
    stage.phase === 'verdict'
      ? 'verdict'
      : 'table' in stage
        ? 'table'
        : game.offer.length > 0
          ? 'offer'
          : 'hand';
  const tip = remarkFor(scene) ?? tipFor(scene);
  useGameKeys();
  // Scrolling is left alone until something else takes the screen.
  useLayoutEffect(() => document.querySelector('.scroller')?.scrollTo(0, 0), [focus]);

  return (
    <Screen
      heading={<RoundHeading scene={scene} />}
      tools={<Tools />}
      pinned={
        <>
          <Banners room={room} game={game} />
          <Prompt scene={scene} />
        </>
      }
      footer={
        <>
          <Waiting scene={scene} />
          <Reactions scene={scene} />
          <Actions scene={scene} />
        </>
      }
    >
      {focus !== 'verdict' && <SeatStrip scene={scene} />}
      {focus !== 'verdict' && <Instruction scene={scene} />}
      {tip && <p class="tip">{tip}</p>}
      {focus === 'hand' && <PlayedCards scene={scene} />}
      {focus === 'offer' && <Offer scene={scene} />}
      {focus === 'table' && <Table scene={scene} />}
      {focus === 'verdict' && <Verdict scene={scene} />}
      {focus === 'hand' ? <Hand scene={scene} keyed /> : <HandDrawer scene={scene} />}
    </Screen>
  );
}

export function RoundHeading({ scene: { game } }: { scene: Scene }): JSX.Element {
  const { rules, match, round } = game;
  const minutes = useMinutesUntil(game, rules.timeBoxMinutes * 60_000 || null);
  let aim = text.game.goal(match.goal);
  if (minutes !== null) aim = minutes > 0 ? text.game.minutesLeft(minutes) : text.game.lastRound;
  if (match.decider !== null) aim = text.game.decider;
  return (
    <>
      {text.game.round(round.number)} <span class="muted">{aim}</span>
    </>
  );
}

export function Instruction({ scene }: { scene: Scene }): JSX.Element {
  const { game } = scene;
  const { stage } = game;
  const [line, aside] = instructionFor(scene);
  const closesAt = stage.phase === 'playing' ? stage.closesAt : null;
  const seconds = useSecondsUntil(game, closesAt ?? timerEnd(game.rules, stage.phase, game.since));
  return (
    <div class="instruction">
      <h2>
        <span aria-live="polite">{line}</span> <span class="muted">{aside}</span>
      </h2>
      {seconds !== null && (
        <span class={seconds <= URGENT_S ? 'timer urgent' : 'timer'} role="timer">
          {text.game.secondsLeft(seconds)}
        </span>
      )}
    </div>
  );
}
