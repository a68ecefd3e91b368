import { signal } from '@preact/signals';
import { boxAfter, textIn } from '../../../lib/decks/boxes.ts';
import { edited } from '../../../lib/decks/edits.ts';
import {
  type DeckBox,
  loadRefusedTexts,
  type RefusedText,
  sameDeckBox,
  saveRefusedTexts,
} from '../../../lib/store/editor-drafts.ts';
import { toast } from '../../state/messages.ts';
import { type DeckFault, editDeck, inTurn, ownDeck } from '../../state/own-decks.ts';
import { faultWords } from './faults.ts';
import { forget, latest, type Move, record, type Step } from './history.ts';

// Each keystroke is stored. A box shows what was typed, not what the deck made of it, for as long as the
// typing goes on or the deck refuses it. Meanwhile the deck keeps what it had before that run of typing.

interface Typed extends RefusedText {
  /** Stays the same while a new title renames the box. */
  id: symbol;
  /** The last text that the deck was offered, and why it would not take it. */
  tried?: string;
  fault?: DeckFault;
}

/** What a box shows, and what the deck has there. */
interface Contents {
  text: string;
  kept: string;
}

/** Typing in one box, until the person leaves it or presses Enter. It is one step to undo. */
interface Run {
  id: symbol;
  at: DeckBox;
  before: Contents;
  step: Step;
}

const typed = signal<Typed[]>([]);
const run = signal<Run | undefined>(undefined);
let storedRefusals: RefusedText[] = [];

export function typedIn(at: DeckBox): Pick<Typed, 'text' | 'fault'> | undefined {
  return typed.value.find((entry) => sameDeckBox(entry, at));
}

/** What the deck had in this box before the typing that is going on in it. */
export function beforeTyping(at: DeckBox): string | undefined {
  const { id, before } = run.value ?? {};
  return typed.value.some((entry) => entry.id === id && sameDeckBox(entry, at)) ? before?.kept : undefined;
}

export function type(at: DeckBox, text: string): Promise<void> {
  const id = showText(at, text);
  return inTurn(async () => {
    const entry = entryOf(id);
    // An earlier keystroke's task may have stored this one too.
    if (entry && entry.text !== entry.tried) await carryOn(entry);
  });
}

export function stopTyping(): Promise<void> {
  return inTurn(async () => {
    endRun();
    await retryRefused();
  });
}

/** For a task that has its turn. A title may have come free, or the disk may have room again. */
export async function retryRefused(): Promise<void> {
  for (const { id } of typed.peek()) {
    const entry = entryOf(id);
    const kept = entry && contentsOf(entry)?.kept;
    if (!entry?.fault || kept === undefined || faultIn(entry)) continue;
    // Undoing this must not put the refused text back, which the deck would only take again.
    await carryOn(entry, { text: kept, kept });
    endRun();
  }
}

/** Brings back what was refused when the editor was last open. */
export function restoreRefused(): Promise<void> {
  return inTurn(async () => {
    storedRefusals = await loadRefusedTexts();
    typed.value = storedRefusals.map((entry) => ({
      ...entry,
      id: Symbol(),
      tried: entry.text,
      fault: faultIn(entry) ?? 'not-stored',
    }));
    await dropOrphans();
    await retryRefused();
  });
}

/** For a task that has its turn. Drops the text of boxes that have gone, and gives the way to bring it back. */
export async function dropOrphans(): Promise<() => Promise<void>> {
  const orphans = typed.peek().filter((entry) => !contentsOf(entry));
  typed.value = typed.peek().filter((entry) => !orphans.includes(entry));
  await storeRefusals();
  return () => {
    typed.value = [...typed.peek(), ...orphans];
    return storeRefusals();
  };
}

/** The move that gives a box these contents. */
export function filling(at: DeckBox, { text, kept }: Contents): Move {
  return async () => {
    const before = contentsOf(at);
    if (!before) return 'gone';
    const now = await offer(showText(at, text), kept);
    endRun();
    return filling(now ?? at, before);
  };
}

async function carryOn(entry: Typed, before = contentsOf(entry)): Promise<void> {
  if (!before) return toast(faultWords('gone'));
  const going = run.peek();
  const current = going?.id === entry.id && going.step === latest.peek()?.step ? going : begin(entry, before);
  current.at = (await offer(entry.id, current.before.kept)) ?? current.at;
}

function begin({ id, deckId, box }: Typed, before: Contents): Run {
  const step: Step = {
    deckId,
    ...(box.part === 'name' ? { deed: 'renamed', name: before.kept } : { deed: 'edited', name: box.title }),
    move: () => filling(begun.at, before)(),
  };
  const begun: Run = { id, at: { deckId, box }, before, step };
  run.value = begun;
  record(step);
  return begun;
}

function endRun(): void {
  const ended = run.peek();
  run.value = undefined;
  typed.value = typed.peek().filter(({ text, tried, fault }) => fault || text !== tried);
  if (!ended) return;
  const now = contentsOf(ended.at);
  if (now?.text === ended.before.text && now.kept === ended.before.kept) forget(ended.step);
}

/** Writes what is in a box to the deck, or else `fallback`. Gives the box as it is then called. */
async function offer(id: symbol, fallback: string): Promise<DeckBox | undefined> {
  const entry = entryOf(id);
  if (!entry) return undefined;
  const fault = await write(entry, entry.text);
  change(id, { tried: entry.text, fault });
  await storeRefusals();
  if (fault && fault !== 'not-stored') {
    await write(entry, fallback);
    await storeRefusals();
  }
  return entryOf(id);
}

function write({ deckId, box }: DeckBox, text: string): Promise<DeckFault | undefined> {
  return editDeck(deckId, { kind: 'write', box, text }, () => {
    typed.value = typed
      .peek()
      .map((entry) => (entry.deckId === deckId ? { ...entry, box: boxAfter(entry.box, box, text) } : entry));
  });
}

async function storeRefusals(): Promise<void> {
  const now = typed
    .peek()
    .flatMap(({ deckId, box, text, tried = text, fault }) => (fault ? { deckId, box, text: tried } : []));
  const isStored = JSON.stringify(now) === JSON.stringify(storedRefusals);
  if (!isStored && (await saveRefusedTexts(storedRefusals, now))) storedRefusals = now;
}

function showText({ deckId, box }: DeckBox, text: string): symbol {
  const id = entryAt({ deckId, box })?.id ?? Symbol();
  if (entryOf(id)) change(id, { text });
  else typed.value = [...typed.peek(), { id, deckId, box, text }];
  return id;
}

function change(id: symbol, changes: Partial<Typed>): void {
  typed.value = typed.peek().map((entry) => (entry.id === id ? { ...entry, ...changes } : entry));
}

/** Leaves out keystrokes that are still waiting their turn. Nothing, if the box has gone. */
function contentsOf(at: DeckBox): Contents | undefined {
  const deck = ownDeck(at.deckId);
  const kept = deck && textIn(deck, at.box);
  return kept === undefined ? undefined : { text: entryAt(at)?.tried ?? kept, kept };
}

function faultIn({ deckId, box, text }: RefusedText): DeckFault | undefined {
  const deck = ownDeck(deckId);
  const result = deck ? edited(deck, { kind: 'write', box, text }) : 'gone';
  return typeof result === 'string' ? result : undefined;
}

function entryOf(id: symbol): Typed | undefined {
  return typed.peek().find((entry) => entry.id === id);
}

function entryAt(at: DeckBox): Typed | undefined {
  return typed.peek().find((entry) => sameDeckBox(entry, at));
}
