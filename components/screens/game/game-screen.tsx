import './game-screen.css';
import './wide.css';
import './sideways.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameView } from '../../../lib/game/view.ts';
import { Screen } from '../../parts/screen.tsx';
import type { Scene } from '../../state/scene.ts';
import { Callback } from '../group/callback.tsx';
import { Banners } from '../room/banners.tsx';
import { Tools } from '../room/header.tsx';
import { Actions } from './actions.tsx';
import { useCaughtFocus } from './focus.ts';
import { Hand, HandDrawer, PlayedCards } from './hand.tsx';
import { Instruction, RoundHeading } from './headings.tsx';
import { remarkFor, tipFor } from './instruction.ts';
import { useGameKeys } from './keys.ts';
import { Offer } from './offer.tsx';
import { Prompt } from './prompt.tsx';
import { Reactions } from './reactions.tsx';
import { SeatStrip } from './seat-strip.tsx';
import { AnotherPrompt, useSwapNews } from './second-chances.tsx';
import { SkippedNotice } from './skipped.tsx';
import { Table } from './table.tsx';
import { Verdict } from './verdict.tsx';
import { Waiting } from './waiting.tsx';
import { Watchers } from './watchers.tsx';

export function GameScreen({ scene }: { scene: Scene }): JSX.Element {
  const { room, game } = scene;
  const middle = middleOf(game);
  const tip = remarkFor(scene) ?? tipFor(scene);
  useGameKeys();
  useSwapNews(scene);
  useCaughtFocus(middle === 'verdict' ? '[data-main]' : undefined);
  // Scrolling is left alone until something else takes the screen. As a clean-up, it costs the first draw no layout.
  useLayoutEffect(() => scrollToTop, [middle]);

  return (
    <Screen
      heading={<RoundHeading scene={scene} />}
      tools={<Tools />}
      pinned={
        <>
          <div class="banners">
            <Banners room={room} game={game} />
            <SkippedNotice scene={scene} />
          </div>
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
      {middle === 'verdict' ? (
        <Verdict scene={scene} tip={tip} />
      ) : (
        <>
          <div class="briefing">
            <SeatStrip scene={scene} />
            <Watchers scene={scene} />
            <Instruction scene={scene} />
            <AnotherPrompt scene={scene} />
            {tip && <p class="tip">{tip}</p>}
            <Callback scene={scene} />
            {middle === 'hand' && <PlayedCards scene={scene} />}
          </div>
          <div class="spread">
            {middle === 'offer' && <Offer scene={scene} />}
            {middle === 'table' && <Table scene={scene} />}
            {middle === 'hand' && <Hand scene={scene} keyed />}
          </div>
        </>
      )}
      {middle !== 'hand' && <HandDrawer scene={scene} />}
    </Screen>
  );
}

/** Which of the two scrolls depends on the layout. */
function scrollToTop(): void {
  for (const box of document.querySelectorAll('main, .scroller')) box.scrollTo(0, 0);
}

/** What has the middle of the screen. */
function middleOf({ stage, offer }: GameView): 'verdict' | 'table' | 'offer' | 'hand' {
  if (stage.phase === 'verdict') return 'verdict';
  if ('table' in stage) return 'table';
  return offer.length > 0 ? 'offer' : 'hand';
}
