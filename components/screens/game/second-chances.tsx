import { RefreshCw } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Request } from '../../../lib/room/request.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { controlFor, isOffered, refusalNow } from '../../state/allowed.ts';
import { snapshot } from '../../state/client.ts';
import { toast } from '../../state/messages.ts';
import { ask } from '../../state/requests.ts';
import type { Scene } from '../../state/scene.ts';
import { isHandHidden } from '../../state/view-state.ts';
import { RequestButton } from '../shared/request-button.tsx';
import { handCard } from './card-faces.ts';
import { chosen } from './choice.ts';
import { hearing } from './hearing.ts';
import { keyedCards } from './keys.ts';

/** Not again while the host has yet to answer, which would only earn a refusal. */
function askOnce(request: Request): void {
  if (!snapshot.value.pending.some(({ type }) => type === request.type)) ask(request);
}

export function AnotherPrompt({ scene }: { scene: Scene }): JSX.Element {
  const request: Request = { type: 'anotherPrompt' };
  return (
    <RequestButton look="small another" icon={RefreshCw} request={request} act={() => askOnce(request)}>
      {t('courtesies.anotherPrompt', { pile: scene.piles.prompts })}
    </RequestButton>
  );
}

/** It has its place from the countdown on, so that it never arrives under a finger that is waiting to play. */
export function SwapCard({ scene }: { scene: Scene }): JSX.Element | null {
  if (!isOffered('swapCard') && refusalNow('swapCard') !== 'not-now') return null;
  const card = isHandHidden() ? undefined : chosen(scene, 'hand');
  const request: Request | undefined = card === undefined ? undefined : { type: 'swapCard', card };
  const control =
    request && isOffered(request) ? controlFor(request, () => askOnce(request)) : { disabled: true };
  return <Button {...control}>{t('courtesies.swapCard')}</Button>;
}

/** Says what a swap has brought, and takes the focus there from the button, which has gone. */
export function useSwapNews(scene: Scene): void {
  const last = useRef(scene);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = scene;
    const { hand, swappedCard, round } = scene.game;
    if (!swappedCard || before.game.swappedCard || round.id !== before.game.round.id || isHandHidden())
      return;
    const place = hand.findIndex((card) => !before.game.hand.includes(card));
    const [gone, come] = [before.game.hand[place], hand[place]];
    if (gone === undefined || come === undefined) return toast(phrase('courtesies.nothingToSwap'));
    const fresh = handCard(scene, come);
    toast(phrase('courtesies.swapped', { old: handCard(before, gone).title, fresh: fresh.title }));
    if (!document.hasFocus()) return;
    keyedCards()[place]?.focus();
    hearing(scene, fresh)?.();
  }, [scene]);
}
