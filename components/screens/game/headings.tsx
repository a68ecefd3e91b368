import './game-screen.css';
import type { JSX } from 'preact';
import { MINUTE_MS } from '../../../lib/game/timer.ts';
import { t } from '../../../lib/text/language.ts';
import { useMinutesUntil, useTimer } from '../../state/game-time.ts';
import type { Scene } from '../../state/scene.ts';
import { aimOf } from './aim.ts';
import { RESTING_PLACE } from './focus.ts';
import { instructionFor } from './instruction.ts';

const URGENT_S = 5;

export function RoundHeading({ scene: { game } }: { scene: Scene }): JSX.Element {
  const { rules, round } = game;
  const minutes = useMinutesUntil(game, rules.timeBoxMinutes * MINUTE_MS || null);
  return (
    <>
      {t('game.round', { round: round.number })} <span class="muted">{aimOf(game, minutes)}</span>
    </>
  );
}

export function Instruction({ scene }: { scene: Scene }): JSX.Element {
  const [line, aside] = instructionFor(scene);
  const seconds = useTimer(scene.game);
  return (
    <div class="instruction">
      <h2 {...RESTING_PLACE}>
        <span aria-live="polite">{line}</span> <span class="muted">{aside}</span>
      </h2>
      {seconds !== null && (
        <span class={seconds <= URGENT_S ? 'timer urgent' : 'timer'} role="timer">
          {t('game.secondsLeft', { seconds })}
        </span>
      )}
    </div>
  );
}
