import './home.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Form } from '../../parts/fields.tsx';
import { Screen } from '../../parts/screen.tsx';
import { dropInvitation, invitation } from '../../state/invitation.ts';
import { Brand, Tools } from '../room/header.tsx';
import { join, typedName } from './entering.ts';
import { Hero } from './hero.tsx';
import { groupInvitedTo } from './invited-group.ts';
import { AsBigScreen, NameField, WatchOnly } from './newcomer.tsx';
import { Ending } from './notices.tsx';
import { PublicRelayNote } from './relay-offer.tsx';
import { useStored } from './stored.ts';

/** What a link or the file opens: one box and one button. Nobody is dialled before it is pressed. */
export function Invitation(): JSX.Element {
  const watching = useSignal(false);
  const { ending, rooms } = useStored();
  const group = groupInvitedTo(invitation.value?.key, rooms);
  const middle = useRef<HTMLDivElement>(null);
  // Enter joins from either, and somebody who has a name needs no keyboard in their way.
  useLayoutEffect(() => {
    middle.current?.querySelector<HTMLElement>(typedName() ? '[type="submit"]' : 'input')?.focus();
  }, []);
  return (
    <Screen heading={<Brand />} tools={<Tools />}>
      <div class="invitation stack" ref={middle}>
        <Hero>
          <h2>
            {group
              ? t(group.isOurs ? 'group.welcomeBack' : 'group.invited', { name: group.name })
              : t('home.invited')}
          </h2>
          <p>{t(group?.isOurs ? 'group.firstOpens' : 'home.nothingToInstall')}</p>
        </Hero>
        {ending && invitation.value?.isTried && <Ending why={ending.why} />}
        <Form onSubmit={() => join(watching.value)}>
          <NameField />
          <Button look="main go">{t('home.joinGame')}</Button>
        </Form>
        <PublicRelayNote invite={invitation.value?.key} />
      </div>
      <div class="row home-links">
        <WatchOnly watching={watching} />
        <Button look="small quiet" onClick={dropInvitation}>
          {t('home.anotherRoom')}
        </Button>
        <AsBigScreen />
      </div>
    </Screen>
  );
}
