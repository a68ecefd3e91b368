import { DECK_FORMAT } from '../../deck.ts';
import { stripMarkup } from '../markup.ts';
import { MOST_ENTRIES, type Reading, TOO_MANY_CARDS } from '../reading.ts';
import type { Format, Refusal } from '../result.ts';
import { entriesOf } from './cards.ts';
import { type CardList, findLists } from './lists.ts';
import { type Fields, isFields, parseJson } from './syntax.ts';

const NAME_KEY = /^(?:(?:deck|pack)[ _-]?)?(?:name|title)$/i;

/** Nothing, if the text is not JSON. */
export function readJson(text: string): Reading | Refusal | undefined {
  const parsed = parseJson(text);
  if (!parsed || 'kind' in parsed) return parsed;
  const root: Fields = isFields(parsed.data) ? parsed.data : {};
  const own = root.format === DECK_FORMAT.format;
  const version = typeof root.version === 'object' ? 0 : Number(root.version);
  if (own && version > DECK_FORMAT.version) return { kind: 'newer-version' };

  const found = findLists(parsed.data);
  const lists = withoutIndexes(found);
  if (lists.reduce((sum, { items }) => sum + items.length, 0) > MOST_ENTRIES) return TOO_MANY_CARDS;

  const clean = own ? String : stripMarkup;
  return {
    format: own ? 'windfall-json' : formatOf(root, lists),
    name: clean(nameOf(root) ?? solePackName(found) ?? ''),
    entries: lists.flatMap((list) => entriesOf(list, clean)),
  };
}

/** A compact JSON Against Humanity file has each card once, and packs that point at them by number. */
function withoutIndexes(lists: CardList[]): CardList[] {
  const isNumber = (item: unknown): boolean =>
    typeof item === 'number' || (typeof item === 'string' && /^\d+$/.test(item));
  const numbered = new Set(lists.filter(({ items }) => items.every(isNumber)));
  const written = new Set(lists.filter((list) => !numbered.has(list)).map(({ pile }) => pile));
  return lists.filter((list) => !(numbered.has(list) && written.has(list.pile)));
}

function formatOf(root: Fields, lists: CardList[]): Format {
  const keyed = (...keys: string[]): CardList[] => lists.filter(({ key }) => keys.includes(key));
  const massive = keyed('calls', 'responses');
  if (massive.length > 0) return massive.some(({ items }) => isFields(items[0])) ? 'cardcast' : 'many-decks';
  if (keyed('white', 'black', 'whiteCards', 'blackCards').length === 0) return 'json';
  return 'packName' in root || 'pack' in root ? 'all-bad-cards' : 'against-humanity';
}

function nameOf(pack: Fields): string | undefined {
  const fields = [pack, pack.pack, pack.meta, pack.metadata].filter(isFields).flatMap(Object.entries);
  return fields.find(([key, value]) => typeof value === 'string' && NAME_KEY.test(key))?.[1];
}

function solePackName(lists: CardList[]): string | undefined {
  const packs = [...new Set(lists.map(({ pack }) => pack))].filter(isFields);
  const names = new Set(packs.flatMap((pack) => nameOf(pack) ?? []));
  return names.size === 1 ? [...names][0] : undefined;
}
