import { RefreshCw } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { titleOf } from '../../../lib/client/card-words.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { isOffered, refusalNow } from '../../state/allowed.ts';
import { toast } from '../../state/messages.ts';
import type { Scene } from '../../state/scene.ts';
import { isHandHidden } from '../../state/view-state.ts';
import { OnceButton } from '../shared/request-button.tsx';
import { handCard } from './card-faces.ts';
import { chosen } from './choice.ts';
import { hearing } from './hearing.ts';
import { keyedCards } from './keys.ts';

export function AnotherPrompt({ scene }: { scene: Scene }): JSX.Element {
  return (
    <OnceButton look="small another" icon={RefreshCw} request={{ type: 'anotherPrompt' }}>
      {t('courtesies.anotherPrompt', { pile: scene.piles.prompts })}
    </OnceButton>
  );
}

/** It has its place from the countdown on, so that it never arrives under a finger that is waiting to play. */
export function SwapCard({ scene }: { scene: Scene }): JSX.Element | null {
  if (!isOffered('swapCard') && refusalNow('swapCard') !== 'not-now') return null;
  const card = isHandHidden() ? undefined : chosen(scene, 'hand');
  const label = t('courtesies.swapCard');
  if (card === undefined || !isOffered({ type: 'swapCard', card })) return <Button disabled>{label}</Button>;
  return <OnceButton request={{ type: 'swapCard', card }}>{label}</OnceButton>;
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
    toast(() => t('courtesies.swapped', { old: titleOf(handCard(before, gone)), fresh: titleOf(fresh) }));
    if (!document.hasFocus()) return;
    keyedCards()[place]?.focus();
    hearing(scene, fresh)?.();
  }, [scene]);
}
