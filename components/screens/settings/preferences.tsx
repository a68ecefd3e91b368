import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { localVoice } from '../../../lib/client/speech.ts';
import { language, t } from '../../../lib/text/language.ts';
import { entry } from '../../../lib/text/twins.ts';
import { Fault } from '../../parts/fields.tsx';
import { Toggle } from '../../parts/option.tsx';
import { changeSettings, settings } from '../../state/settings.ts';

type Name = 'sounds' | 'readAloud' | 'tapToHear' | 'shortcuts' | 'hideCode';

export function Preference({ name }: { name: Name }): JSX.Element {
  return (
    <Toggle
      {...entry(`settings.preferences.${name}`)}
      on={settings.value[name]}
      onChange={(on) => changeSettings({ [name]: on })}
    />
  );
}

/** Those that need a voice, with a line if one is on and the device has none. */
export function SpokenPreferences({ names }: { names: Name[] }): JSX.Element {
  const hasVoice = useSignal(true);
  useEffect(() => {
    void localVoice().then((voice) => {
      hasVoice.value = voice !== undefined;
    });
  }, [language.value.tag]);
  return (
    <>
      {names.map((name) => (
        <Preference key={name} name={name} />
      ))}
      <Fault>{!hasVoice.value && names.some((name) => settings.value[name]) && t('settings.noVoice')}</Fault>
    </>
  );
}
