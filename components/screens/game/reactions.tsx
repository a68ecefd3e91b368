import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { titleOf } from '../../../lib/client/card-words.ts';
import { type Shown, tableOf } from '../../../lib/game/view.ts';
import { REACTIONS } from '../../../lib/room/reactions.ts';
import { t } from '../../../lib/text/language.ts';
import { obstructedBy } from '../../parts/obstacle.ts';
import { Glyph } from '../../parts/picture.tsx';
import { controlOverLink } from '../../state/allowed.ts';
import { send } from '../../state/client.ts';
import type { Scene } from '../../state/scene.ts';
import { chosenSlot } from './choice.ts';

/** Reacts to the card that the person has clicked, or else to the one that the table is talking about. */
export function Reactions({ scene }: { scene: Scene }): JSX.Element | null {
  const { stage, round } = scene.game;
  const table = tableOf(stage);
  const latest = useLatestTurned(table);
  const talkedOf = 'wins' in stage ? stage.wins[0]?.slot : stage.phase === 'judging' ? stage.lingering : null;
  const target = ('wins' in stage ? undefined : table[chosenSlot(scene)]) ?? table[talkedOf ?? -1] ?? latest;
  // The host counts a reaction. Its button answers at once.
  const [last, setLast] = useState({ card: -1, emoji: -1, nth: 0 });
  if (!target) return null;
  const title = titleOf(scene.answer(target));
  return (
    <fieldset class="reactions" aria-label={t('game.reactTo', { title })}>
      <span class="muted" dir="auto" aria-hidden="true">
        {title}
      </span>
      {REACTIONS.map((face, emoji) => {
        const { obstacle, onClick } = controlOverLink(() => {
          send({ type: 'react', round: round.id, card: target.card, emoji });
          setLast({ card: target.card, emoji, nth: last.nth + 1 });
        });
        const isGiven = last.card === target.card && last.emoji === emoji;
        return (
          <button
            key={face}
            type="button"
            class={isGiven ? 'given' : undefined}
            aria-label={t(`game.reactWith.${face}`)}
            {...obstructedBy(obstacle)}
            onClick={onClick}
          >
            <Glyph key={isGiven ? last.nth : 0} of={face} />
          </button>
        );
      })}
    </fieldset>
  );
}

function useLatestTurned(table: (Shown | null)[]): Shown | undefined {
  const order = useRef<number[]>([]);
  const faceUp = table.filter((shown) => shown !== null);
  const fresh = faceUp.map(({ card }) => card).filter((card) => !order.current.includes(card));
  order.current = [...fresh, ...order.current.filter((card) => faceUp.some((shown) => shown.card === card))];
  return faceUp.find(({ card }) => card === order.current[0]);
}
