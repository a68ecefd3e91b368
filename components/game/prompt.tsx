import './cards.css';
import './prompt.css';
import type { JSX } from 'preact';
import * as text from '../../lib/text/index.ts';
import { Apple } from '../parts/apple.tsx';
import type { Scene } from '../scene.ts';
import { noteOf } from './card-row.tsx';
import { useSecondsUntil } from './game-time.ts';

/** The card that the judge has turned up: green, or red in Apple Turnovers. */
export function Prompt({ scene }: { scene: Scene }): JSX.Element {
  const { game, piles, isJudge, name } = scene;
  const { round, stage, rules } = game;
  const countdown = useSecondsUntil(game, stage.phase === 'countdown' ? stage.until : null);
  const cards = round.prompts.map((card) => scene.prompt({ card }));
  const length = cards.reduce((sum, { title, note }) => sum + title.length + note.length / 4, 0);
  return (
    <section
      key={round.prompts.join()}
      class={`prompt ${piles.prompts}`}
      aria-label={text.common.cardOf[piles.prompts]}
      tabIndex={length > 60 ? 0 : undefined}
    >
      <div class="watermark">
        <Apple plain />
      </div>
      <p class="asking">
        {countdown === null
          ? text.game.lookingFor(isJudge ? null : name(round.judge), rules.everyoneVotes, rules.opposite)
          : text.game.getReady}
      </p>
      {cards.map((card) => (
        <div key={card.title} dir="auto">
          <p class={`word ${sizeOf(card.title.length, cards.length)}`}>{card.title}</p>
          <p class="note">{noteOf(scene, piles.prompts, card)}</p>
        </div>
      ))}
      {cards.length === 0 && (
        <>
          <p key={countdown} class="word count" aria-hidden="true">
            {countdown === null ? '?' : Math.max(1, countdown)}
          </p>
          {countdown === null && <p class="note">{text.game.notYetTurned}</p>}
        </>
      )}
    </section>
  );
}

function sizeOf(letters: number, cards: number): string {
  if (letters > 40) return 'very-long';
  return letters > 14 || cards > 1 ? 'long' : '';
}
