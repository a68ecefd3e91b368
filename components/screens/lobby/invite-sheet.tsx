import type { JSX } from 'preact';
import { t } from '../../../lib/text/language.ts';
import { snapshot } from '../../state/client.ts';
import { Sheet } from '../shared/sheet.tsx';
import { InviteCard } from './invite-card.tsx';

export function InviteSheet(): JSX.Element {
  const room = snapshot.value.view?.room;
  return <Sheet title={t('common.invite')}>{room && <InviteCard room={room} />}</Sheet>;
}
