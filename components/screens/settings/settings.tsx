import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type SetAside, setAsideRecords } from '../../../lib/store/records.ts';
import { TEXT_SIZES } from '../../../lib/store/settings.ts';
import { t } from '../../../lib/text/language.ts';
import { entry } from '../../../lib/text/twins.ts';
import { Button } from '../../parts/button.tsx';
import { download } from '../../parts/download.ts';
import { Drawer } from '../../parts/drawer.tsx';
import { Stepper, stepsAround } from '../../parts/option.tsx';
import { drafts } from '../../state/drafts.ts';
import { changeSettings, servers, settings } from '../../state/settings.ts';
import { PublicRelaySwitch } from '../room/public-relay.tsx';
import { Sheet } from '../shared/sheet.tsx';
import { Check } from './check.tsx';
import { LanguageSettings } from './languages.tsx';
import { Preference, SpokenPreferences } from './preferences.tsx';
import { ServerForm } from './server-form.tsx';

export function SettingsSheet(): JSX.Element {
  const setAside = useSignal<SetAside[]>([]);
  useEffect(() => {
    void setAsideRecords().then((records) => {
      setAside.value = records;
    });
  }, []);
  const saveSetAside = (): void =>
    download('windfall-set-aside.json', new Blob([JSON.stringify(setAside.value)]));
  // As it was on opening, so that saving does not fold it away.
  const [hasOwnServers] = useState(
    Boolean(settings.value.servers ?? settings.value.pageUrl ?? drafts.value.servers),
  );
  const { textSize } = settings.value;
  const [smaller, larger] = stepsAround(textSize, TEXT_SIZES);
  return (
    <Sheet title={t('menu.settings')}>
      <LanguageSettings />
      <Stepper
        {...entry('settings.textSize')}
        value={t('settings.textSize.value', { percent: textSize })}
        less={{ label: t('settings.textSize.less'), onClick: () => changeSettings({ textSize: smaller }) }}
        more={{ label: t('settings.textSize.more'), onClick: () => changeSettings({ textSize: larger }) }}
      />
      <Preference name="sounds" />
      <SpokenPreferences names={['readAloud', 'tapToHear']} />
      <Preference name="shortcuts" />
      <Preference name="hideCode" />
      {setAside.value.length > 0 && <Button onClick={saveSetAside}>{t('settings.saveSetAside')}</Button>}
      <h3>{t('connection.servers.title')}</h3>
      {!servers.value.relay && <PublicRelaySwitch />}
      <Check />
      <Drawer summary={t('connection.servers.own')} open={hasOwnServers}>
        <ServerForm />
      </Drawer>
    </Sheet>
  );
}
