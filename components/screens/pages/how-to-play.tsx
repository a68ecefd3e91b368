import type { JSX } from 'preact';
import { t } from '../../../lib/text/language.ts';
import { entry } from '../../../lib/text/twins.ts';
import { Steps } from '../../parts/steps.tsx';
import { SpokenPreferences } from '../settings/preferences.tsx';
import { Sheet } from '../shared/sheet.tsx';

const STEPS = ['turn', 'play', 'pick', 'keep'] as const;

export function HowToPlay(): JSX.Element {
  return (
    <Sheet title={t('common.howToPlay')}>
      <Steps steps={STEPS.map((step) => entry(`help.steps.${step}`))} />
      <p class="panel">{t('help.myCards')}</p>
      <SpokenPreferences names={['tapToHear']} />
      <p class="muted">{t('help.keys')}</p>
    </Sheet>
  );
}
