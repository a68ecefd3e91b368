import { type ReadonlySignal, signal } from '@preact/signals';
import type { Answers } from '../../../lib/decks/import/result.ts';
import { loadPasted, savePasted } from '../../../lib/store/editor-drafts.ts';
import type { PagedReview } from './pages.ts';
import { readDeck } from './read-deck.ts';

/** Each reading starts a worker, so it waits for a gap in the typing. */
const TYPING_GAP_MS = 400;

export interface Attempt {
  source: File | string;
  /** These are about the file as it is. A swap comes after them. */
  answers?: Answers;
  swap?: boolean;
  /** The last one stays on show while the file is read again, so that the focus stays where it is. */
  result?: PagedReview | 'unreadable' | 'no-importer';
  isReading?: boolean;
}

const current = signal<Attempt | undefined>(undefined);
const text = signal('');
let readings = 0;

/** No deck is changed until the person has seen this and pressed a button. */
export const attempt: ReadonlySignal<Attempt | undefined> = current;
export const pasted: ReadonlySignal<string> = text;

export async function beginImport(request: Attempt, waitMs = 0): Promise<void> {
  const reading = ++readings;
  current.value = { ...request, isReading: true };
  await new Promise((resolve) => setTimeout(resolve, waitMs));
  if (reading !== readings) return;
  const result = await readDeck(request.source, request.answers ?? {}).catch(failure);
  const now = current.peek();
  if (now && reading === readings) current.value = { ...now, result, isReading: false };
}

/** A worker whose script cannot be fetched fails with a bare event, and one that throws with an `ErrorEvent`. */
function failure(cause: unknown): Attempt['result'] {
  return cause instanceof Event && !(cause instanceof ErrorEvent) ? 'no-importer' : 'unreadable';
}

/** Reads the file again, with these answers on top of the earlier ones. */
export function answer(more: Answers): void {
  const now = current.peek();
  const { columns, values, lines } = now?.answers ?? {};
  const answers = {
    ...now?.answers,
    ...more,
    columns: { ...columns, ...more.columns },
    values: { ...values, ...more.values },
    lines: { ...lines, ...more.lines },
  };
  if (now) void beginImport({ ...now, answers });
}

export function swapPiles(): void {
  const now = current.peek();
  current.value = now && { ...now, swap: !now.swap };
}

/** Turns a pile or a role in the file into the one on the screen, or back. */
export function asSwapped<Role extends string | undefined>(role: Role): Role {
  const swap = (pile: string): string => (pile === 'red' ? 'green' : 'red');
  return current.value?.swap ? (role?.replace(/^(?:red|green)/, swap) as Role) : role;
}

/** A preview of the box follows the box. The answers hold while it is the same list, going by its first line. */
export function setPasted(next: string): void {
  const [before, now] = [text.peek(), current.peek()];
  text.value = next;
  void savePasted(next);
  if (now?.source !== before) return;
  const [was, is] = [before.split('\n'), next.split('\n')];
  // Answers about lines go by their numbers, which an edit higher up may have changed.
  const held = Object.entries(now.answers?.lines ?? {}).filter(([id]) => {
    const at = Number.parseInt(id, 10) - 1;
    return was[at] === is[at];
  });
  const kept = was[0] === is[0] && { ...now, answers: { ...now.answers, lines: Object.fromEntries(held) } };
  if (next.trim()) void beginImport({ result: now.result, ...kept, source: next }, TYPING_GAP_MS);
  else current.value = undefined;
}

/** Clears away what has been saved, and nothing that was typed or chosen since. */
export function finishImport(saved: Attempt): void {
  if (current.peek() === saved) current.value = undefined;
  if (text.peek() === saved.source) setPasted('');
}

export async function restorePasted(): Promise<void> {
  const stored = await loadPasted();
  text.value ||= stored;
}
