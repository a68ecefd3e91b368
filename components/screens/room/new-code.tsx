import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { spellCode } from '../../../lib/room/code.ts';
import type { RoomView } from '../../../lib/room/view.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { snapshot } from '../../state/client.ts';
import { ask } from '../../state/requests.ts';
import { settings } from '../../state/settings.ts';
import { inviteTo } from '../lobby/invite.ts';
import { CopyButton } from '../shared/copy-button.tsx';
import { PassingNotice } from '../shared/passing-notice.tsx';

const oldCode = signal<string | null>(null);

function dismiss(): void {
  oldCode.value = null;
}

export function changeCode({ code }: RoomView): void {
  ask({ type: 'changeCode' });
  // The lobby has the code on show already.
  if (snapshot.value.view?.game) oldCode.value = code;
}

export function NewCodeNotice({ room }: { room: RoomView }): JSX.Element | null {
  return oldCode.value !== null && oldCode.value !== room.code ? <NewCode room={room} /> : null;
}

function NewCode({ room }: { room: RoomView }): JSX.Element {
  // It goes with its screen, but not when the code is being changed again.
  useLayoutEffect(() => () => void (oldCode.peek() !== room.code && dismiss()), [room.code]);
  const words = t(`changes.newCode.${settings.value.hideCode ? 'hidden' : 'shown'}`, {
    code: spellCode(room.code),
  });
  return (
    <PassingNotice words={words} onDismiss={dismiss}>
      <CopyButton label={phrase('changes.newCode.copy')} look="small" words={() => inviteTo(room).words} />
    </PassingNotice>
  );
}
