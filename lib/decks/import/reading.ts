import { LIMITS } from '../../core/limits.ts';
import type { Pile } from '../card.ts';
import type { Flaw, Format, Place, Refusal } from './result.ts';

/** What a reader found in one place. It is free of markup, but not yet held to any rule. */
export interface Entry {
  place: Place;
  title: string;
  note: string;
  /** Whatever stood under that key. It counts only in Windfall's own JSON. */
  picture?: unknown;
  pile?: Pile;
  /** Set when the reader already knows that this will not be a card. */
  flaw?: Flaw;
}

export interface Reading {
  format: Format;
  name?: string;
  entries: Entry[];
}

/** Readers give up here, so that a huge file costs no more than a legal one. The slack is for headings. */
export const MOST_ENTRIES = LIMITS.deckCards + 10_000;
export const TOO_MANY_CARDS: Refusal = { kind: 'too-many-cards', limit: LIMITS.deckCards };

/** Far past any card's limit, even with markup. Cutting here bounds the work that one card can cause. */
export function clipped(text: string): string {
  return text.trim().slice(0, 2000);
}

export function notACard(place: Place, text: string): Entry {
  return { place, title: text, note: '', flaw: { kind: 'not-a-card' } };
}

/** True of more than half of the items, and so false when there are none. */
export function mostly<T>(items: readonly T[], test: (item: T, index: number) => boolean): boolean {
  return items.filter(test).length * 2 > items.length;
}
