import { plainText } from '../../../core/plain-text.ts';
import type { Pile } from '../../card.ts';
import { pileNamed } from '../labels.ts';
import { type Fields, isFields } from './syntax.ts';

export interface CardList {
  /** The keys and positions that lead to it, such as "packs 2 › white". */
  path: string;
  key: string;
  pile?: Pile;
  items: unknown[];
  /** The object that holds it, which may name it. */
  pack?: Fields;
}

const UNLABELLED = /^(?:|cards?|items|entries|data|words|list|deck)$/i;
// Deeper than any known format nests its packs.
const DEEPEST = 6;

/** Every known format is lists of cards under keys that name a pile, so one search serves them all. */
export function findLists(data: unknown): CardList[] {
  const lists: CardList[] = [];

  function visit(value: unknown, trail: string[], key: string, pack?: Fields): void {
    if (typeof value !== 'object' || value === null || trail.length > DEEPEST) return;
    const pile = pileNamed(key);
    const add = (items: unknown[]): void => {
      if (items.length > 0) lists.push({ path: plainText(trail.join(' › ')), key, pile, items, pack });
    };
    if (Array.isArray(value)) {
      if (pile || (UNLABELLED.test(key) && !value.some(holdsLists))) {
        add(value);
        return;
      }
      value.forEach((item, at) => {
        if (isFields(item)) visit(item, [...trail.slice(0, -1), `${trail.at(-1) ?? '#'} ${at + 1}`], '');
      });
    } else if (pile && isFields(value)) {
      add(itemsOf(value));
    } else if (isFields(value)) {
      for (const inner of Object.keys(value))
        visit(value[inner], [...trail, inner.slice(0, 40)], inner, value);
    }
  }

  visit(data, [], '');
  return lists;
}

function holdsLists(item: unknown): boolean {
  if (!isFields(item)) return false;
  return Object.keys(item).some((key) => Array.isArray(item[key]) && (key === 'cards' || pileNamed(key)));
}

/** A pile written as an object: a wrapper around its cards, cards by id, or notes by title. */
function itemsOf(pile: Fields): unknown[] {
  if (Array.isArray(pile.cards)) return pile.cards;
  return Object.entries(pile).map(([key, value]) =>
    isFields(value) || /^\d+$/.test(key) ? value : [key, value],
  );
}
