import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { cardCount, type Deck } from '../../lib/decks/card.ts';
import { type Edit, type EditFault, edited } from '../../lib/decks/edits.ts';
import {
  foldEdits,
  loadOwnDeck,
  loadOwnDecks,
  OWN_DECK,
  type OwnDeck,
  saveEdit,
  saveOwnDeck,
} from '../../lib/store/own-decks.ts';
import { onChange } from '../../lib/store/records.ts';

export type DeckFault = EditFault | 'not-stored';

/** How long a deck is left alone before its edits are passed on. A big one is costly to write and to send. */
const REST = { ms: 1_500, msPerCard: 0.2 };

const shown = signal<OwnDeck[]>([]);
const resting = new Map<string, ReturnType<typeof setTimeout>>();
let lastTask: Promise<unknown> = Promise.resolve();

/** Only ever what is stored. */
export const ownDecks: ReadonlySignal<OwnDeck[]> = shown;

export function ownDeck(id: string): Deck | undefined {
  return shown.peek().find((own) => own.id === id)?.deck;
}

/** Whatever reads or changes the decks waits its turn here, and so finds them as the last task left them. */
export function inTurn<T>(task: () => Promise<T> | T): Promise<T> {
  const result = lastTask.then(task);
  lastTask = Promise.allSettled([result]);
  return result;
}

/** Keeps `ownDecks` up with the store, whichever tab changes it. */
export function followOwnDecks(): () => void {
  void inTurn(async () => {
    shown.value = await loadOwnDecks();
  });
  return onChange((key) => {
    const id = key.slice(OWN_DECK.length);
    if (key.startsWith(OWN_DECK)) void inTurn(async () => show(id, await loadOwnDeck(id)));
  });
}

export function useOwnDecks(): void {
  useEffect(followOwnDecks, []);
}

/** For a task that has its turn. `alongside` runs if the edit is made, before anything is drawn. */
export async function editDeck(
  id: string,
  edit: Edit,
  alongside?: () => void,
): Promise<DeckFault | undefined> {
  const before = ownDeck(id);
  const after = before ? edited(before, edit) : 'gone';
  if (typeof after === 'string') return after;
  if (after === before) return undefined;
  if (!(await saveEdit(id, edit))) return 'not-stored';
  batch(() => {
    show(id, after);
    alongside?.();
  });
  // An import would make the journal as slow to write as the deck.
  const isImport = 'cards' in edit && edit.cards.length > 1;
  const rest = isImport ? 0 : REST.ms + REST.msPerCard * cardCount(after);
  clearTimeout(resting.get(id));
  resting.set(id, setTimeout(passOn, rest, id));
  return undefined;
}

/** For a task that has its turn. Storing nothing deletes the deck. */
export async function storeDeck(id: string, deck: Deck | undefined): Promise<DeckFault | undefined> {
  if (!(await saveOwnDeck(id, deck))) return 'not-stored';
  show(id, deck);
  return undefined;
}

/** Lets rooms and other tabs have every edit now, also those of a tab that was closed too soon. */
export function passOnEdits(): Promise<void> {
  return inTurn(async () => {
    for (const { id } of shown.peek()) await fold(id);
  });
}

export function hasEditsToPassOn(): boolean {
  return resting.size > 0;
}

function passOn(id: string): void {
  void inTurn(() => fold(id));
}

async function fold(id: string): Promise<void> {
  clearTimeout(resting.get(id));
  await foldEdits(id);
  resting.delete(id);
}

function show(id: string, deck: Deck | undefined): void {
  const others = shown.peek().filter((own) => own.id !== id);
  shown.value = [...others, ...(deck ? [{ id, deck }] : [])].sort((a, b) => a.id.localeCompare(b.id));
}
