import { PILES, type Pile } from '../../card.ts';
import { excerpt, MOST_LINES } from '../bounds.ts';
import { labelOf, pileNamed } from '../labels.ts';
import { type Fields, isFields } from './syntax.ts';

/** A list, or any other value that the search did not go into. Between them, these are the whole file. */
export interface Part {
  /** The keys and positions that lead to it, such as "packs 2 › white". */
  path: string;
  key: string;
  value: unknown;
  pile?: Pile;
  /** Set if it could be cards. */
  items?: unknown[];
}

const NAME_KEY = /^(?:(?:deck|pack)[ _-]?)?(?:name|title)$/i;
const PLAIN_KEY = /^(?:|cards?|items|entries|data|words|list|deck)$/i;
// Deeper than any known format nests its packs.
const DEEPEST = 6;

export const isKnown = ({ pile, key }: Part): boolean =>
  pile ? labelOf(key)?.kind !== 'other' : PLAIN_KEY.test(key);
export const sizeOf = ({ items }: Part): number => items?.length ?? 0;
const isBare = ({ items }: Part): boolean => typeof items?.[0] === 'string' && !isNumber(items[0]);
const isNumber = (item: unknown): boolean => typeof item !== 'object' && /^\d+$/.test(String(item));

/** Every known format is lists of cards under keys that name a pile, so one search serves them all. */
export function partsOf(data: unknown): Part[] {
  const parts: Part[] = [];
  function visit(value: unknown, path: string, key: string, depth: number, within?: Pile): void {
    if (parts.length > MOST_LINES) return;
    const part = { path, key, value, pile: within ?? pileNamed(key) };
    const isLeaf = typeof value !== 'object' || !value || depth > DEEPEST;
    const items = isLeaf ? undefined : itemsOf(value, part.pile);
    if (isLeaf || items) parts.push({ ...part, items });
    else if (Array.isArray(value))
      for (const [at, held] of value.entries())
        visit(held, `${path || '#'} ${at + 1}`, '', depth + 1, part.pile);
    else
      for (const [inner, held] of Object.entries(value))
        visit(held, `${path && `${path} › `}${excerpt(inner)}`, inner, depth + 1, part.pile);
  }
  visit(data, '', '', 0);
  return parts;
}

/** The parts that are cards. Lists under unknown keys count where they could be a missing pile. */
export function listsAmong(parts: Part[]): Part[] {
  const lists = parts.filter(sizeOf);
  // A compact JSON Against Humanity file has each card once, and packs that point at them by number.
  const written = new Set(lists.filter(({ items }) => !items?.every(isNumber)).map(({ pile }) => pile));
  const cards = lists.filter(({ pile, items }) => !(written.has(pile) && items?.every(isNumber)));
  const known = cards.filter(isKnown);
  if (!known[0]) return cards.filter((list) => sizeOf(list) > 1);
  const isWhole = PILES.every((pile) => written.has(pile)) || known.some((one) => !one.pile && !isBare(one));
  const least = isWhole ? Infinity : Math.max(2, sizeOf(known[0]) / 5);
  return cards.filter((list) => isKnown(list) || (isBare(list) && sizeOf(list) > least));
}

/** The outermost name, unless several packs each have their own. */
export function nameAmong(parts: Part[]): Part | undefined {
  const depth = ({ path }: Part): number => path.split(/ › /).length;
  const names = parts.filter(({ key, value }) => typeof value === 'string' && NAME_KEY.test(key));
  const [first, ...rest] = names.sort((a, b) => depth(a) - depth(b));
  const rivals = rest.filter((one) => one.key === first?.key && depth(one) === depth(first));
  return rivals.every(({ value }) => value === first?.value) ? first : undefined;
}

function holdsLists(item: unknown, pile: Pile | undefined, depth = 0): boolean {
  if (!isFields(item) || depth > DEEPEST) return false;
  return Object.entries(item).some(([key, value]) =>
    Array.isArray(value)
      ? key === 'cards' || (!pile && (key === 'words' || pileNamed(key)))
      : holdsLists(value, pile, depth + 1),
  );
}

/** An object is a list too if it holds cards by their ids, or a pile's notes by their titles. */
function itemsOf(value: object, pile: Pile | undefined): unknown[] | undefined {
  if (Array.isArray(value)) return value.some((item) => holdsLists(item, pile)) ? undefined : value;
  const entries = Object.entries(value);
  if (holdsLists(value, pile) || entries.some(([, held]) => Array.isArray(held) && held.length > 8))
    return undefined;
  if (entries.every(([key]) => isNumber(key))) return Object.values(value);
  const hasTitle = (card: Fields): boolean => Object.keys(card).some((key) => labelOf(key)?.kind === 'title');
  const cardOf = ([key, held]: [string, unknown]): Fields =>
    isFields(held) ? { [hasTitle(held) ? 'id' : 'card']: key, ...held } : { card: key, note: held };
  return pile && entries.map(cardOf);
}
