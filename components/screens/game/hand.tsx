import { Eye, RefreshCw, Undo2 } from 'lucide';
import type { JSX } from 'preact';
import { titleOf } from '../../../lib/client/card-words.ts';
import { isBlank } from '../../../lib/game/state.ts';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Card } from '../../parts/card.tsx';
import { CardList } from '../../parts/card-list.tsx';
import { Drawer } from '../../parts/drawer.tsx';
import { isOffered } from '../../state/allowed.ts';
import type { Scene } from '../../state/scene.ts';
import { isHandHidden, setViewState, toggleHand, viewState } from '../../state/view-state.ts';
import { RequestButton } from '../shared/request-button.tsx';
import { BlankField } from './blank.tsx';
import { handCard, withNote } from './card-faces.ts';
import { choose, chosen } from './choice.ts';
import { hearing } from './hearing.ts';
import { digitFor } from './keys.ts';

/** `keyed`: the hand is what the number keys choose from. */
export function Hand({ scene, keyed }: { scene: Scene; keyed: boolean }): JSX.Element | null {
  const { game, piles } = scene;
  if (game.hand.length === 0) return null;
  if (isHandHidden()) {
    return (
      <Button look="dashed" icon={Eye} onClick={toggleHand}>
        {t('game.handHidden')}
      </Button>
    );
  }
  const choice = chosen(scene, 'hand');
  const mayPlay = isOffered('play');
  return (
    <>
      <CardList label={t('game.hand')} look={mayPlay ? 'hand' : 'hand idle'} keyed={keyed}>
        {game.hand.map((card, place) => {
          const words = handCard(scene, card);
          const written = card === choice && isBlank(card) && mayPlay;
          return (
            <Card
              key={card}
              shape="row"
              pile={piles.answers}
              face={withNote(scene, piles.answers, words)}
              place={place}
              state={{ chosen: card === choice, written }}
              digit={keyed ? digitFor(place) : undefined}
              onClick={() => {
                choose(scene, 'hand', card);
                hearing(scene, words)?.();
              }}
            >
              {written && <BlankField scene={scene} blank={{ pile: 'answers', card }} />}
            </Card>
          );
        })}
      </CardList>
      {keyed && (
        <RequestButton look="small quiet" icon={RefreshCw} request={{ type: 'swapHand' }}>
          {t('game.buttons.swapHand')}
        </RequestButton>
      )}
    </>
  );
}

/** The hand, folded away while the table has the screen. */
export function HandDrawer({ scene }: { scene: Scene }): JSX.Element | null {
  if (scene.game.hand.length === 0) return null;
  return (
    <Drawer
      summary={t('game.hand')}
      open={viewState.value.drawerOpen}
      onToggle={(open) => setViewState('drawerOpen', open)}
    >
      <Hand scene={scene} keyed={false} />
    </Drawer>
  );
}

export function PlayedCards({ scene }: { scene: Scene }): JSX.Element {
  return (
    <>
      {(isHandHidden() ? [] : scene.game.played).map((face) => (
        <div key={face.card} class="row played-card">
          <p class="grow">{t('game.youPlayed', { title: titleOf(scene.answer(face)) })}</p>
          <RequestButton look="small" icon={Undo2} request={{ type: 'takeBack', card: face.card }}>
            {t('game.buttons.takeBack')}
          </RequestButton>
        </div>
      ))}
    </>
  );
}
