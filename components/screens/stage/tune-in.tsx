import type { JSX } from 'preact';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Field, Form } from '../../parts/fields.tsx';
import { Screen } from '../../parts/screen.tsx';
import { drafts } from '../../state/drafts.ts';
import { invitation } from '../../state/invitation.ts';
import { faults, joinAsStage, typeIn } from '../home/entering.ts';
import { Hero } from '../home/hero.tsx';
import { Ending } from '../home/notices.tsx';
import { PublicRelayNote } from '../home/relay-offer.tsx';
import { useStored } from '../home/stored.ts';
import { Brand } from '../room/header.tsx';
import { LanguageChoice } from '../shared/language-choice.tsx';

/** The big table with no room to show. A television joins from here, as a watcher with no name to type. */
export function TuneIn(): JSX.Element {
  const { ending } = useStored();
  const typed = drafts.value.invite ?? '';
  return (
    <Screen heading={<Brand />} tools={<LanguageChoice />}>
      <div class="invitation tune-in stack">
        <Hero>
          <h2>{t('stage.title')}</h2>
          <p class="centred">{t('stage.empty')}</p>
        </Hero>
        {ending && <Ending why={ending.why} />}
        <Form onSubmit={joinAsStage}>
          {!invitation.value && (
            <Field
              label={t('home.codeField')}
              placeholder={t('home.codeExample')}
              value={typed}
              onInput={(words) => typeIn('invite', words)}
              fault={faults.value.invite?.()}
            />
          )}
          <Button look="main go">{t('stage.join')}</Button>
        </Form>
        <PublicRelayNote invite={invitation.value?.key ?? typed} />
      </div>
    </Screen>
  );
}
