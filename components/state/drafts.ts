import { type ReadonlySignal, signal } from '@preact/signals';
import { type Drafts, loadDrafts, reviseDrafts, saveDrafts } from '../../lib/store/drafts.ts';

const current = signal<Drafts>({});

/** What is half done, and still there when the popup is opened again. Another view's typing never shows here. */
export const drafts: ReadonlySignal<Drafts> = current;

export function setDraft<Field extends keyof Drafts>(field: Field, value: Drafts[Field]): void {
  if (current.peek()[field] === value) return;
  current.value = { ...current.peek(), [field]: value };
  void saveDrafts({ [field]: value });
}

/** For a change to part of a draft. It is made to the stored ones afresh, so another view's part is kept. */
export function changeDrafts(change: (old: Drafts) => Drafts): void {
  const changed = change(current.peek());
  if (JSON.stringify(changed) === JSON.stringify(current.peek())) return;
  current.value = changed;
  void reviseDrafts(change);
}

export async function restoreDrafts(): Promise<void> {
  current.value = await loadDrafts();
}
