import { Eye, EyeOff } from 'lucide';
import type { JSX } from 'preact';
import { t } from '../../../lib/text/language.ts';
import { IconButton } from '../../parts/button.tsx';
import { changeSettings, settings } from '../../state/settings.ts';

export function HideCodeButton(): JSX.Element {
  const { hideCode } = settings.value;
  return (
    <IconButton
      icon={hideCode ? Eye : EyeOff}
      label={hideCode ? t('lobby.showCode') : t('lobby.hideCode')}
      onClick={() => changeSettings({ hideCode: !hideCode })}
    />
  );
}
