import type { ComponentChildren, JSX } from 'preact';
import type { Request } from '../../../lib/room/request.ts';
import { Button, type ButtonProps } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { controlFor } from '../../state/allowed.ts';
import { toastWords } from '../../state/messages.ts';
import { closeSheet } from '../../state/sheet.ts';

export function Sheet({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <Dialog title={title} onClose={closeSheet} message={toastWords.value}>
      {children}
    </Dialog>
  );
}

interface LastProps extends Pick<ButtonProps, 'look' | 'icon' | 'children'> {
  act(): unknown;
  /** What `act` leads to. The button is off while that would be refused. */
  request?: Request;
}

/** A button that is done with its sheet. The sheet goes first, since `act` may open another. */
export function LastButton({ act, request, ...button }: LastProps): JSX.Element {
  const finish = (): void => {
    closeSheet();
    act();
  };
  return <Button {...button} {...(request ? controlFor(request, finish) : { onClick: finish })} />;
}
