import './winner.css';
import { ImageDown } from 'lucide';
import type { JSX } from 'preact';
import { isAhead } from '../../../lib/client/staging.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { download } from '../../parts/download.ts';
import { Screen } from '../../parts/screen.tsx';
import { isOffered } from '../../state/allowed.ts';
import { snapshot } from '../../state/client.ts';
import type { Scene } from '../../state/scene.ts';
import { staged } from '../../state/staging.ts';
import { HandDrawer } from '../game/hand.tsx';
import { RoundHeading } from '../game/headings.tsx';
import { Prompt } from '../game/prompt.tsx';
import { Verdict } from '../game/verdict.tsx';
import { Banners } from '../room/banners.tsx';
import { Brand, Tools } from '../room/header.tsx';
import { CopyButton } from '../shared/copy-button.tsx';
import { MainRequestButton, RequestButton } from '../shared/request-button.tsx';
import { type Recap, recapOf, recapText } from './recap.ts';
import { Results } from './results.tsx';

export function Winner({ scene }: { scene: Scene }): JSX.Element {
  const { room } = scene;
  const recap = recapOf(scene, snapshot.value.history);
  const footer = isOffered('playAgain') && (
    <div class="row">
      <RequestButton request={{ type: 'toLobby' }}>{t('results.changeRules')}</RequestButton>
      <MainRequestButton request={{ type: 'playAgain' }}>{t('results.playAgain')}</MainRequestButton>
    </div>
  );
  // The last round has its verdict too. The buttons do not wait for it.
  if (isAhead(staged.value, 'win'))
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
    <Screen heading={<Brand />} tools={<Tools />} footer={footer}>
      <Banners room={room} />
      <Results scene={scene} recap={recap} />
      <div class="row">
        <CopyButton
          label={phrase('results.copyRecap')}
          look="grow"
          words={() => recapText(recapOf(scene, snapshot.value.history))}
        />
        <Button look="grow" icon={ImageDown} onClick={() => savePicture(recap)}>
          {t('results.savePicture')}
        </Button>
      </div>
      <HandDrawer scene={scene} />
    </Screen>
  );
}

async function savePicture(recap: Recap): Promise<void> {
  const { recapPicture } = await import('./recap-picture.ts');
  download('windfall-recap.png', await recapPicture(recap));
}
