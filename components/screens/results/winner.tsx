import './winner.css';
import type { JSX } from 'preact';
import { isAhead } from '../../../lib/client/staging.ts';
import { t } from '../../../lib/text/language.ts';
import { classes } from '../../parts/classes.ts';
import { Screen } from '../../parts/screen.tsx';
import { isOffered } from '../../state/allowed.ts';
import { snapshot } from '../../state/client.ts';
import type { Scene } from '../../state/scene.ts';
import { staged } from '../../state/staging.ts';
import { useCaughtFocus } from '../game/focus.ts';
import { HandDrawer } from '../game/hand.tsx';
import { RoundHeading } from '../game/headings.tsx';
import { Prompt } from '../game/prompt.tsx';
import { Verdict } from '../game/verdict.tsx';
import { GroupAtEnding } from '../group/group-panel.tsx';
import { Banners } from '../room/banners.tsx';
import { Brand, Tools } from '../room/header.tsx';
import { MainRequestButton, RequestButton } from '../shared/request-button.tsx';
import { KeepPlaying } from './keep-playing.tsx';
import { KeepsakeButtons } from './keepsake-buttons.tsx';
import { recapOf } from './recap.ts';
import { Results } from './results.tsx';

export function Winner({ scene }: { scene: Scene }): JSX.Element {
  const { room } = scene;
  const recap = recapOf(scene, snapshot.value.history);
  const isRevealing = isAhead(staged.value, 'win');
  useCaughtFocus();
  const footer = isOffered('playAgain') && (
    <>
      {!isRevealing && <KeepPlaying scene={scene} />}
      <div class="row">
        <RequestButton request={{ type: 'toLobby' }}>{t('results.changeRules')}</RequestButton>
        <MainRequestButton request={{ type: 'playAgain' }}>{t('results.playAgain')}</MainRequestButton>
      </div>
    </>
  );
  // The last round has its verdict too. The buttons do not wait for it.
  if (isRevealing)
    return (
      <Screen
        heading={<RoundHeading scene={scene} />}
        tools={<Tools />}
        pinned={<Prompt scene={scene} />}
        footer={footer}
      >
        <Verdict scene={scene} />
      </Screen>
    );
  return (
    <Screen
      look={classes(recap.pairs.length > 0 && 'with-pairs')}
      heading={<Brand name={room.group?.name} />}
      tools={<Tools />}
      footer={footer}
    >
      <Banners room={room} />
      <Results scene={scene} recap={recap}>
        <KeepsakeButtons recapNow={() => recapOf(scene, snapshot.value.history)} />
        <GroupAtEnding room={room} />
      </Results>
      <HandDrawer scene={scene} />
    </Screen>
  );
}
