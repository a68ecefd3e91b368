import { Eye, RefreshCw, Undo2 } from 'lucide';
import type { JSX } from 'preact';
import { isBlank } from '../../lib/game/state.ts';
import * as text from '../../lib/text/index.ts';
import { Button } from '../parts/button.tsx';
import type { Scene } from '../scene.ts';
import { ask, draft, setDraft } from '../state.ts';
import { BlankField } from './blank.tsx';
import { CardRow } from './card-row.tsx';
import { choose, chosen, isHandHidden, toggleHand } from './choice.ts';
import { mayPlay } from './instruction.ts';

const BLANK = { title: text.game.blank, note: text.game.blankNote };

/** `keyed`: the hand is what the number keys choose from. */
export function Hand({ scene, keyed }: { scene: Scene; keyed: boolean }): JSX.Element | null {
  const { game, room, piles, takesPart } = scene;
  const { rules, stage } = game;
  if (game.hand.length === 0) return null;
  if (isHandHidden()) {
    return (
      <Button look="dashed" icon={Eye} onClick={toggleHand}>
        {text.game.handHidden}
      </Button>
    );
  }
  const choice = chosen(scene, 'hand');
  const maySwap = rules.freshHand && takesPart && !game.seats.find(({ id }) => id === room.you)?.swapped;
  return (
    <>
      <ul
        class={mayPlay(scene) ? 'cards' : 'cards idle'}
        aria-label={text.game.hand}
        data-choices={keyed || undefined}
      >
        {game.hand.map((card, place) => (
          <CardRow
            key={card}
            scene={scene}
            pile={piles.answers}
            card={isBlank(card) ? BLANK : scene.answer({ card })}
            place={place}
            open={card === choice}
            chosen={card === choice}
            keyed={keyed}
            onClick={() => choose(scene, 'hand', card)}
          >
            {card === choice && isBlank(card) && mayPlay(scene) && <BlankField />}
          </CardRow>
        ))}
      </ul>
      {maySwap && keyed && stage.phase !== 'over' && (
        <Button look="small quiet" icon={RefreshCw} onClick={() => ask({ type: 'swapHand' })}>
          {text.game.buttons.swapHand}
        </Button>
      )}
    </>
  );
}

/** The hand, folded away while the table has the screen. */
export function HandDrawer({ scene }: { scene: Scene }): JSX.Element | null {
  if (scene.game.hand.length === 0) return null;
  return (
    <details
      class="drawer"
      open={draft('drawer') !== undefined}
      onToggle={({ currentTarget }) => setDraft('drawer', currentTarget.open ? 'open' : undefined)}
    >
      <summary>{text.game.hand}</summary>
      <Hand scene={scene} keyed={false} />
    </details>
  );
}

export function PlayedCards({ scene }: { scene: Scene }): JSX.Element {
  const { played, rules, stage, stop } = scene.game;
  const mayTakeBack = !rules.race && stage.phase === 'playing' && !stop;
  return (
    <>
      {(isHandHidden() ? [] : played).map((face) => (
        <div key={face.card} class="row played-card">
          <p class="grow">{text.game.youPlayed(scene.answer(face).title)}</p>
          {mayTakeBack && (
            <Button look="small" icon={Undo2} onClick={() => ask({ type: 'takeBack', card: face.card })}>
              {text.game.buttons.takeBack}
            </Button>
          )}
        </div>
      ))}
    </>
  );
}
