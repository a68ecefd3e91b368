import { useSignalEffect } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { isInRoom } from '../state/client.ts';
import { setDraft } from '../state/drafts.ts';
import { announcement } from '../state/messages.ts';
import { screen } from '../state/screen.ts';
import { closeSheet } from '../state/sheet.ts';
import { Home } from './home/home.tsx';
import { Invitation } from './home/invitation.tsx';
import { PageToast } from './shared/page-toast.tsx';
import { Sheets } from './sheets.tsx';

/** `RoomScreen` is missing while its code is on its way. */
export function App({ RoomScreen }: { RoomScreen?: ComponentType }): JSX.Element {
  // Once in a room, its invite has done its work. Left in its box, it would make Enter join that room next time.
  useSignalEffect(() => {
    if (isInRoom.value) setDraft('invite', undefined);
  });
  // A sheet belongs to the screen that it was opened from.
  useSignalEffect(() => {
    void screen.value;
    return closeSheet;
  });
  const Current = screen.value === 'home' ? Home : screen.value === 'invitation' ? Invitation : RoomScreen;
  return (
    <>
      {Current && <Current />}
      <Sheets />
      <PageToast />
      <div class="unseen" aria-live="polite">
        {announcement}
      </div>
    </>
  );
}
