import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { removedName } from '../../../lib/client/happenings.ts';
import { type MemberId, memberIn, type Removal, type RoomView, type View } from '../../../lib/room/view.ts';
import { t } from '../../../lib/text/language.ts';
import { ask } from '../../state/requests.ts';
import { focusScreen } from '../shared/focus.ts';
import { NoticeButton } from '../shared/notice-button.tsx';
import { PassingNotice } from '../shared/passing-notice.tsx';
import { changeCode } from './new-code.tsx';

/** Only the screen on which it was done has the notice. Later, and elsewhere, there is the menu. */
const justRemoved = signal<MemberId | null>(null);

function dismiss(): void {
  justRemoved.value = null;
}

export function remove({ room, game }: View, seat: MemberId): void {
  ask({ type: 'remove', seat });
  // In the lobby a bot has nothing to lose.
  justRemoved.value = game || memberIn(room, seat) ? seat : null;
  // Once the sheet has closed, and given the focus back to a name that is about to go.
  setTimeout(focusScreen);
}

export function RemovalNotice({ room }: { room: RoomView }): JSX.Element | null {
  const { removal } = room;
  return removal?.who.id === justRemoved.value ? <Removed room={room} removal={removal} /> : null;
}

function Removed({ room, removal }: { room: RoomView; removal: Removal }): JSX.Element {
  const { who } = removal;
  useLayoutEffect(() => () => void (justRemoved.peek() === who.id && dismiss()), [who.id]);
  const hasLink = room.group !== null && room.door !== 'none' && 'key' in who;
  const newLink = (): void => {
    dismiss();
    changeCode(room);
  };
  return (
    <PassingNotice
      words={t(`changes.removal.${hasLink ? 'inGroup' : 'notice'}`, { name: removedName(removal) })}
      onDismiss={dismiss}
    >
      <NoticeButton request={{ type: 'undoRemoval' }}>{t('changes.removal.undo')}</NoticeButton>
      {hasLink && (
        <NoticeButton request={{ type: 'changeCode' }} act={newLink}>
          {t('changes.removal.newLink')}
        </NoticeButton>
      )}
    </PassingNotice>
  );
}
