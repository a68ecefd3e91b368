import { signal } from '@preact/signals';
import { h, type JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Picking } from './picture-picker.tsx';
import { dropRestOfClick } from './pointer-and-focus.ts';

// The picker is not one of the app's sheets, which take each other's place: it lies over the sheet with the card form.

const open = signal<JSX.Element | null>(null);

/** Its code is fetched when it is first opened. */
export async function openPicker(picking: Picking, opener: HTMLElement): Promise<void> {
  const { PicturePicker } = await import('./picture-picker.tsx');
  if (!opener.isConnected) return;
  // The picker hands the focus back to whatever had it, and Safari does not focus a clicked button.
  opener.focus();
  open.value = h(PicturePicker, { ...picking, close });
}

/** Where the picker is drawn: outside any form, which Enter in its search box would send. */
export function PickerPlace(): JSX.Element | null {
  useLayoutEffect(() => close, []);
  return open.value;
}

function close(): void {
  if (open.peek()) dropRestOfClick();
  open.value = null;
}
