import { type ReadonlySignal, signal } from '@preact/signals';
import type { Pile } from '../../../lib/decks/card.ts';
import type { Imported } from '../../../lib/decks/import/result.ts';
import { loadPasted, savePasted } from '../../../lib/store/editor-drafts.ts';
import { readDeck } from './read-deck.ts';

/** Each reading starts a worker, so it waits for a gap in the typing. */
const TYPING_GAP_MS = 400;

interface Request {
  source: File | string;
  /** The person's answers. */
  pile?: Pile;
  swap?: boolean;
}

export interface Attempt extends Request {
  result: Imported | 'reading' | 'unreadable' | 'no-importer';
}

const current = signal<Attempt | undefined>(undefined);
const text = signal('');

/** No deck is changed until the person has seen this and pressed a button. */
export const attempt: ReadonlySignal<Attempt | undefined> = current;
export const pasted: ReadonlySignal<string> = text;

export async function beginImport(request: Request, waitMs = 0): Promise<void> {
  const reading = { ...request, result: 'reading' } as const;
  current.value = reading;
  await new Promise((resolve) => setTimeout(resolve, waitMs));
  if (current.peek() !== reading) return;
  const result = await readDeck(request.source, request.pile).catch(failure);
  if (current.peek() === reading) current.value = { ...request, result };
}

/** A worker whose script cannot be fetched fails with a bare event, and one that throws with an `ErrorEvent`. */
function failure(cause: unknown): Attempt['result'] {
  return cause instanceof Event && !(cause instanceof ErrorEvent) ? 'no-importer' : 'unreadable';
}

export function swapPiles(): void {
  const now = current.peek();
  current.value = now && { ...now, swap: !now.swap };
}

/** A preview of the box follows the box. The answers hold while it is the same list, going by its first line. */
export function setPasted(next: string): void {
  const [before, now] = [text.peek(), current.peek()];
  text.value = next;
  void savePasted(next);
  if (now?.source !== before) return;
  const isSameList = before.split('\n', 1)[0] === next.split('\n', 1)[0];
  if (next.trim()) void beginImport({ ...(isSameList && now), source: next }, TYPING_GAP_MS);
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
