import * as v from 'valibot';
import { LIMITS } from '../../core/limits.ts';
import { longerThan, plainText } from '../../core/plain-text.ts';
import { type Card, cardCount, type Deck, type Pile, titleKey, withPicture } from '../card.ts';
import { pictureSchema } from '../deck-schema.ts';
import { pileMentioned } from './labels.ts';
import { PICTURE } from './markup.ts';
import { countBlanks, withEvenBlanks } from './prompts.ts';
import { clipped, type Entry, type Reading, TOO_MANY_CARDS } from './reading.ts';
import type { Flaw, Imported, ImportOptions, Place, Refusal, Skipped } from './result.ts';

const PICTURE_ADDRESS = /^https?:\/\/\S+\.(?:png|jpe?g|gif|webp|svg)(?:\?|$)/i;
const EXCERPT_LENGTH = 40;
const SAMPLES = 5;

/** Holds what any reader found to the rules of a deck. Each entry ends as a card or as a skip. */
export function assemble({ format, name, entries }: Reading, options: ImportOptions): Imported {
  if (entries.filter(({ flaw }) => !flaw).length > LIMITS.deckCards) return refuse(TOO_MANY_CARDS);
  const literal = format === 'windfall-json' || format === 'windfall-csv';
  const stem = fileStem(options.fileName ?? '');
  const fallback = options.pile ?? impliedPile(entries, stem);

  const deck: Deck = { name: deckName(name, stem), red: [], green: [] };
  const skipped: Skipped[] = [];
  const undecided: string[] = [];
  const seen: Record<Pile, Map<string, Place>> = { red: new Map(), green: new Map() };

  for (const entry of entries) {
    const { place, pile = fallback } = entry;
    const isPrompt = !literal && pile === 'green';
    const title = plainText(clipped(entry.title));
    const card = { title: isPrompt ? withEvenBlanks(title) : title, note: plainText(clipped(entry.note)) };
    const key = titleKey(card.title);
    const first = pile && seen[pile].get(key);
    const flaw: Flaw | undefined =
      entry.flaw ??
      (literal ? undefined : foreignFlaw(card, isPrompt)) ??
      lengthFlaw(card) ??
      (first && { kind: 'repeat', first });

    if (flaw) skipped.push(skip(flaw, place, card.title || card.note));
    else if (!pile) undecided.push(card.title);
    else {
      seen[pile].set(key, place);
      deck[pile].push(literal ? withPicture(card, v.parse(pictureSchema, entry.picture)) : card);
    }
  }

  if (undecided.length > 0) {
    return refuse({ kind: 'needs-pile', count: undecided.length, samples: undecided.slice(0, SAMPLES) });
  }
  if (cardCount(deck) > 0) return { ok: true, deck, skipped, format };
  const lost = skipped.filter(({ kind }) => kind !== 'not-a-card');
  return refuse(
    lost[0] ? { kind: 'all-skipped', count: lost.length, first: lost[0] } : { kind: 'no-cards', format },
  );
}

export function refuse(refusal: Refusal): Imported {
  return { ok: false, refusal };
}

/** Whatever a skip quotes from the file is shown to people, so it is made plain and short. */
function skip(flaw: Flaw, place: Place, text: string): Skipped {
  const skipped = { ...flaw, place, excerpt: shortened(text, EXCERPT_LENGTH) };
  if (skipped.kind === 'unknown-pile')
    skipped.label = shortened(plainText(clipped(skipped.label)), EXCERPT_LENGTH);
  return skipped;
}

/** A file that labels only some of its cards implies nothing about the rest. */
function impliedPile(entries: Entry[], stem: string): Pile | undefined {
  const cards = entries.filter(({ flaw }) => !flaw);
  if (cards.some(({ pile }) => pile)) return undefined;
  const allPrompts = cards.every(({ title }) => countBlanks(title) > 0);
  return pileMentioned(stem, { byColourAlone: true }) ?? (allPrompts ? 'green' : undefined);
}

function foreignFlaw({ title, note }: Card, isPrompt: boolean): Flaw | undefined {
  if (title.includes(PICTURE) || PICTURE_ADDRESS.test(title)) return { kind: 'picture' };
  if (isPrompt && countBlanks(title) > 1) return { kind: 'several-blanks' };
  return title.includes('\ufffd') || note.includes('\ufffd') ? { kind: 'garbled' } : undefined;
}

function lengthFlaw({ title, note }: Card): Flaw | undefined {
  if (!title) return { kind: 'no-title' };
  if (longerThan(title, LIMITS.title)) return { kind: 'long-title', limit: LIMITS.title };
  return longerThan(note, LIMITS.note) ? { kind: 'long-note', limit: LIMITS.note } : undefined;
}

function fileStem(fileName: string): string {
  const base = fileName.split(/[\\/]/).at(-1) ?? '';
  return base.replace(/(?:\.deck)?\.[a-z][a-z\d]{1,4}$/i, '');
}

/** Not in the catalogue: a file gives the same deck whatever language its reader has chosen. */
const UNTITLED = 'Imported deck';

function deckName(given: string | undefined, stem: string): string {
  const name = plainText(clipped(given ?? '')) || plainText(clipped(stem)) || UNTITLED;
  return shortened(name, LIMITS.deckName);
}

function shortened(text: string, limit: number): string {
  if (!longerThan(text, limit)) return text;
  return `${[...text.slice(0, 2 * limit)]
    .slice(0, limit - 1)
    .join('')
    .trimEnd()}…`;
}
