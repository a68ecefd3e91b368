import type { ComponentChildren, JSX } from 'preact';
import { isBlank } from '../../../lib/game/state.ts';
import { blankToWrite, type StageView } from '../../../lib/game/view.ts';
import type { Request } from '../../../lib/room/request.ts';
import { t } from '../../../lib/text/language.ts';
import { Button, type ButtonProps, MainButton } from '../../parts/button.tsx';
import { controlFor, isOffered, refusalNow } from '../../state/allowed.ts';
import { useSecondsUntil } from '../../state/game-time.ts';
import { ask, isPending } from '../../state/requests.ts';
import type { Scene } from '../../state/scene.ts';
import { isHandHidden } from '../../state/view-state.ts';
import { MainRequestButton, RequestButton } from '../shared/request-button.tsx';
import { blankText } from './blank.tsx';
import { chosen, chosenSlot } from './choice.ts';
import { SwapCard } from './second-chances.tsx';

type StageProps<P> = { scene: Scene; stage: Extract<StageView, { phase: P }> };

/** The main button, when there is something for this person to do. */
export function Actions({ scene }: { scene: Scene }): JSX.Element | null {
  const { game } = scene;
  const { stage } = game;
  switch (stage.phase) {
    case 'choosing': {
      const option = chosen(scene, 'offer');
      return isOffered('choose') ? (
        <Confirm request={option !== undefined && { type: 'choose', option }}>
          {t('game.buttons.choose')}
        </Confirm>
      ) : null;
    }
    case 'writing': {
      const card = blankToWrite(game)?.card;
      return card !== undefined && isOffered('write') ? (
        <Confirm request={{ type: 'write', card, text: blankText(scene, { pile: 'prompts', card }) }}>
          {t('game.buttons.write')}
        </Confirm>
      ) : null;
    }
    case 'countdown': {
      // It stands ready for those who have only to wait for the card to be turned.
      const refusal = refusalNow('play');
      return refusal === 'not-now' || refusal === 'too-late' ? (
        <Confirm request={false} lesser={<SwapCard scene={scene} />}>
          {t('game.buttons.play')}
        </Confirm>
      ) : null;
    }
    case 'playing':
      return isOffered('play') ? (
        <Confirm request={playRequest(scene)} lesser={<SwapCard scene={scene} />}>
          {t('game.buttons.play')}
        </Confirm>
      ) : null;
    case 'judging':
      return isOffered('turn') ? <Judging scene={scene} stage={stage} /> : null;
    case 'voting': {
      const slot = chosenSlot(scene);
      return isOffered('vote') ? (
        <Confirm request={slot !== game.vote && { type: 'vote', slot }}>{t('game.buttons.vote')}</Confirm>
      ) : null;
    }
    case 'verdict':
      return isOffered('next') ? <NextRound scene={scene} stage={stage} /> : null;
    case 'over':
      return null;
  }
}

function playRequest(scene: Scene): Request | false {
  const card = chosen(scene, 'hand');
  if (card === undefined || isHandHidden()) return false;
  return isBlank(card)
    ? { type: 'play', card, text: blankText(scene, { pile: 'answers', card }) }
    : { type: 'play', card };
}

interface ConfirmProps {
  request: Request | false;
  /** Another thing to do with the same choice. */
  lesser?: ComponentChildren;
  children: string;
}

/** Off until there is something to confirm that the rules allow, and again while the host has yet to answer. */
function Confirm({ request, lesser, children }: ConfirmProps): JSX.Element {
  const isReady = request && !refusalNow(request) && !isPending(request.type);
  return (
    <div class="row">
      {lesser}
      <MainButton disabled={!isReady} onClick={() => request && ask(request)}>
        {children}
      </MainButton>
    </div>
  );
}

function Judging({ scene, stage }: StageProps<'judging'>): JSX.Element {
  const faceDown = stage.table.indexOf(null);
  const slot = chosenSlot(scene);
  const aside = !stage.table[slot]?.aside;
  // The same two buttons serve both halves of the job, so that the keyboard's focus stays on them.
  const [lesser, main]: [Request, Request] =
    faceDown >= 0
      ? [{ type: 'turn', slot: faceDown }, { type: 'turnAll' }]
      : [
          { type: 'setAside', slot, aside },
          { type: 'pick', slot },
        ];
  const control = (request: Request): Omit<ButtonProps, 'children'> =>
    isOffered(request) ? controlFor(request) : { disabled: true };
  return (
    <div class="row">
      <Button {...control(lesser)}>
        {faceDown >= 0
          ? t('game.buttons.turnNext')
          : aside
            ? t('game.buttons.setAside')
            : t('game.buttons.bringBack')}
      </Button>
      <MainButton {...control(main)}>
        {faceDown >= 0 ? t('game.buttons.turnAll') : t('game.buttons.pick')}
      </MainButton>
    </div>
  );
}

function NextRound({ scene, stage }: StageProps<'verdict'>): JSX.Element {
  const held = stage.heldBy !== null;
  // At a relaxed pace the verdict waits for a press, so there is nothing to count down or to hold.
  const { relaxed } = scene.game.rules;
  const seconds = useSecondsUntil(scene.game, held || relaxed ? null : stage.nextAt);
  return (
    <div class="row">
      {!relaxed && (
        <RequestButton request={{ type: 'hold', held: !held }}>
          {held ? t('game.buttons.release') : t('game.buttons.hold')}
        </RequestButton>
      )}
      <MainRequestButton request={{ type: 'next' }}>
        {t('game.buttons.next')}
        {seconds !== null && <span class="ticking" aria-hidden="true" data-seconds={seconds} />}
      </MainRequestButton>
    </div>
  );
}
