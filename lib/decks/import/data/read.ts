import { DECK_FORMAT } from '../../deck.ts';
import { excerpt, MOST_LINES, TOO_MANY_CARDS } from '../bounds.ts';
import { stripMarkup } from '../markup.ts';
import { BLANK } from '../prompts.ts';
import type { Entry, Field, Hints, Reading } from '../reading.ts';
import type { Format, Refusal, Unused } from '../result.ts';
import { readTable } from '../table/cards.ts';
import { isKnown, listsAmong, nameAmong, type Part, partsOf, sizeOf } from './lists.ts';
import { type Fields, isFields, parseJson, parseYaml } from './syntax.ts';

const CALL_KEY = /^(?:text|style|transform|index)$/;

/** Reads JSON or YAML as one table, with a row for each item and a column for each key. Nothing, if it is neither. */
export function readData(text: string, savedAsYaml: boolean, hints: Hints): Reading | Refusal | undefined {
  const json = parseJson(text);
  const parsed = json ?? parseYaml(text, savedAsYaml);
  if (!parsed || 'kind' in parsed) return parsed;
  const root: Fields = isFields(parsed.data) ? parsed.data : {};
  const isOwn = root.format === DECK_FORMAT.format;
  if (isOwn && Number(textOf(root.version)) > DECK_FORMAT.version) return { kind: 'newer-version' };

  const parts = partsOf(parsed.data);
  const lists = listsAmong(parts);
  if (lists.reduce((sum, list) => sum + sizeOf(list), parts.length) > MOST_LINES) return TOO_MANY_CARDS;
  // Lists under unknown keys are a column each, so that each can be given its pile.
  const columns = lists.map((list) => (lists[1] && !isKnown(list) ? list.key : 'card'));
  let count = 0;
  const lines = lists.flatMap(({ path, key, pile, items = [] }, nth) =>
    items.map((item, at): Entry => {
      const all = fieldsOf(item, columns[nth] ?? '', key === 'calls');
      const fields = all.filter(([name]) => !isOwn || name !== 'picture');
      const place = { kind: 'item', list: path, item: at + 1 } as const;
      const picture = isFields(item) && item.picture;
      return { id: String(++count), place, title: '', note: '', pile, fields, picture };
    }),
  );
  const name = nameAmong(parts);
  const used = new Set([...lists, name]);
  const unused = parts
    .filter((part) => !used.has(part) && !(isOwn && Object.hasOwn(DECK_FORMAT, part.key)))
    .map(({ path, value }): Unused => ({ kind: 'key', name: path, excerpt: excerpt(textOf(value)) }))
    .filter(({ excerpt }) => excerpt);
  const format = isOwn ? 'windfall-json' : json ? formatOf(root, lists) : 'yaml';
  const clean = isOwn ? String : stripMarkup;
  return readTable({ format, name: clean(textOf(name?.value)), lines, unused }, hints, clean);
}

function fieldsOf(item: unknown, column: string, isCall: boolean): Field[] {
  // Cardcast gives the pieces of a text between its blanks.
  const joint = (key: string, held: unknown) => (key === 'text' && Array.isArray(held) ? BLANK : ', ');
  if (isFields(item)) return Object.entries(item).map(([key, held]) => [key, textOf(held, joint(key, held))]);
  if (!Array.isArray(item)) return [[column, textOf(item)]];
  if (isCall || Array.isArray(item[0]) || item.some(isFields)) return [[column, callText(item)]];
  // The first two texts are a title and a note. A number is an id, or a count of blanks.
  const names = [column, 'note'];
  const nameOf = (value: unknown): string | undefined => (typeof value === 'number' ? '' : names.shift());
  return item.map((value, at) => [nameOf(value) || `#${at + 1}`, textOf(value)]);
}

/** A Many Decks call is lines of parts. A part is text, styled text, or an object with no text for a blank. */
function callText(call: unknown[]): string {
  const isPart = (part: Fields): boolean => Object.keys(part).every((key) => CALL_KEY.test(key));
  const partText = (part: unknown) => textOf(isFields(part) && isPart(part) ? (part.text ?? BLANK) : part);
  const lines = call.some(Array.isArray) ? call : [call];
  return lines.map((line) => [line].flat().map(partText).join('')).join(' ');
}

function textOf(value: unknown, joint = ', ', depth = 0): string {
  if (typeof value !== 'object' || !value) return String(value ?? '');
  const texts = depth > 2 ? ['…'] : Object.values(value).map((inner) => textOf(inner, joint, depth + 1));
  return texts.join(joint);
}

function formatOf(root: Fields, lists: Part[]): Format {
  const keyed = (...keys: string[]): Part[] => lists.filter(({ key }) => keys.includes(key));
  const massive = keyed('calls', 'responses');
  if (massive[0]) return massive.some(({ items }) => isFields(items?.[0])) ? 'cardcast' : 'many-decks';
  if (keyed('white', 'black', 'whiteCards', 'blackCards').length === 0) return 'json';
  return 'packName' in root || 'pack' in root ? 'all-bad-cards' : 'against-humanity';
}
