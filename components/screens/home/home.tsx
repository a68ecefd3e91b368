import './home.css';
import { useSignal } from '@preact/signals';
import { Bot, CircleHelp } from 'lucide';
import type { JSX } from 'preact';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Field, Form } from '../../parts/fields.tsx';
import { Screen } from '../../parts/screen.tsx';
import { drafts } from '../../state/drafts.ts';
import { openSheet } from '../../state/sheet.ts';
import { Brand, Tools } from '../room/header.tsx';
import { faults, join, start, typeIn } from './entering.ts';
import { Hero } from './hero.tsx';
import { AsBigScreen, NameField, WatchOnly } from './newcomer.tsx';
import { HomeNotices } from './notices.tsx';
import { PublicRelayNote } from './relay-offer.tsx';
import { OtherRooms, RoomRow } from './rooms.tsx';
import { useStored } from './stored.ts';

export function Home(): JSX.Element {
  const watching = useSignal(false);
  const invite = drafts.value.invite ?? '';
  const stored = useStored();
  const [first, ...others] = stored.rooms;
  return (
    <Screen heading={<Brand />} tools={<Tools />}>
      <Hero>
        <p>{t('home.tagline')}</p>
      </Hero>
      <HomeNotices stored={stored} />
      {first && <RoomRow room={first} isFirst />}
      <Form onSubmit={() => (invite ? join(watching.value) : start('online'))}>
        <NameField />
        <Button look={invite ? '' : 'main'} onClick={() => start('online')}>
          {t('home.start')}
        </Button>
      </Form>
      <p class="divider muted">{t('home.or')}</p>
      <Form onSubmit={() => join(watching.value)}>
        <Field
          label={t('home.codeField')}
          placeholder={t('home.codeExample')}
          value={invite}
          onInput={(typed) => typeIn('invite', typed)}
          fault={faults.value.invite?.()}
        >
          <Button look={invite ? 'go' : ''}>{t('home.join')}</Button>
        </Field>
        <PublicRelayNote invite={invite} />
        <WatchOnly watching={watching} />
      </Form>
      {others.length > 0 && <OtherRooms rooms={others} />}
      <div class="row home-links">
        <Button look="small quiet" icon={Bot} onClick={() => start('practice')}>
          {t('home.practice')}
        </Button>
        <Button look="small quiet" icon={CircleHelp} onClick={() => openSheet({ name: 'help' })}>
          {t('common.howToPlay')}
        </Button>
        <AsBigScreen />
      </div>
    </Screen>
  );
}
