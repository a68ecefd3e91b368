import { LIMITS } from '../core/limits.ts';
import { longerThan, plainText } from '../core/plain-text.ts';
import type { Deck, Pile } from './card.ts';

/** Where a text stands in a deck. A card goes by its title, which outlasts changes to the cards around it. */
export type Box = { part: 'name' } | { part: 'title' | 'note'; pile: Pile; title: string };

export type TextFault = 'no-name' | 'no-title' | `long-${Box['part']}`;

const LONGEST = { name: LIMITS.deckName, title: LIMITS.title, note: LIMITS.note };

/** Nothing, if the card has gone. */
export function textIn(deck: Deck, box: Box): string | undefined {
  return box.part === 'name'
    ? deck.name
    : deck[box.pile].find(({ title }) => title === box.title)?.[box.part];
}

export function textFault(part: Box['part'], typed: string): TextFault | undefined {
  const text = plainText(typed);
  if (!text && part !== 'note') return `no-${part}`;
  return longerThan(text, LONGEST[part]) ? `long-${part}` : undefined;
}

export function sameBox(one: Box, other: Box): boolean {
  return one.part === other.part && (one.part === 'name' || sameCard(one, other));
}

/** What `box` is called once `text` has been written in `written`: a new title renames both boxes of its card. */
export function boxAfter(box: Box, written: Box, text: string): Box {
  const renamed = box.part !== 'name' && written.part === 'title' && sameCard(box, written);
  return renamed ? { ...box, title: plainText(text) } : box;
}

function sameCard(one: Box, other: Box): boolean {
  return one.part !== 'name' && other.part !== 'name' && one.pile === other.pile && one.title === other.title;
}
