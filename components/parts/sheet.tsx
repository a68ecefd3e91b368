import './sheet.css';
import { signal } from '@preact/signals';
import { X } from 'lucide';
import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as text from '../../lib/text/index.ts';
import { Button, IconButton } from './button.tsx';
import { Toast } from './toast.tsx';

const current = signal<ComponentType | null>(null);

/** One sheet at a time: a new one takes the place of the last. */
export function openSheet(sheet: ComponentType): void {
  current.value = sheet;
}

export function closeSheet(): void {
  current.value = null;
}

export function Sheets(): JSX.Element | null {
  const Current = current.value;
  return Current && <Current />;
}

export function Sheet({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, rather than just removing it, gives the focus back to whatever opened it.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on the backdrop does what Escape already does
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onCancel={closeSheet}
      onClick={({ target }) => target === dialog.current && closeSheet()}
    >
      <div class="sheet-head">
        <h2 dir="auto">{title}</h2>
        <IconButton icon={X} label={text.common.close} onClick={closeSheet} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a sheet of plain text has to scroll by keyboard too */}
      <div class="sheet-body stack" tabIndex={0}>
        {children}
      </div>
      {/* The page's own lies under the backdrop. */}
      <Toast />
    </dialog>
  );
}

/** For the few things that cannot be undone. */
export function confirmThen(title: string, question: string, act: () => void): void {
  const go = (): void => {
    closeSheet();
    act();
  };
  openSheet(() => (
    <Sheet title={title}>
      <p>{question}</p>
      <div class="row">
        <Button look="grow" onClick={closeSheet}>
          {text.common.cancel}
        </Button>
        <Button look="main grow" onClick={go}>
          {title}
        </Button>
      </div>
    </Sheet>
  ));
}
