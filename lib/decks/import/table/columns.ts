import { mostly } from '../counting.ts';
import { type Label, pileValue } from '../labels.ts';
import { countBlanks } from '../prompts.ts';
import type { Entry } from '../reading.ts';
import type { ColumnRole } from '../result.ts';

/** Its cells are the filled ones. Without a role, it is a question. */
export interface Column {
  at: number;
  name: string;
  label?: Label;
  cells: Map<Entry, string>;
  role?: ColumnRole;
}

const isTime = (cell: string): boolean => /^\d{1,4}[-/.]\d\d?[-/.]\d{1,4}[ ,T]+\d\d?[:.]\d\d/.test(cell);
// Numbers, bullets, dates, addresses and the names of pictures.
const DATA = /^(?:[\d\s.,:/)•*-]+|https?:\S+|[^\s@]+@\S+|\S+\.(?:png|jpe?g|svg))$/;
const PERSON = /^(?:name|nom|nombre|naam)$/i;

export const isData = (cell: string): boolean => isTime(cell) || DATA.test(cell.slice(0, 200));
export const distinct = ({ cells }: Column): string[] => [...new Set(cells.values())];
export const overlap = (a: Column, b: Column): boolean =>
  a !== b && [...a.cells.keys()].some((row) => b.cells.has(row));
const isVaried = (column: Column): boolean => distinct(column).length * 2 > column.cells.size;
const isProse = (cell: string): boolean => /\s.*[.!]$|, /.test(cell.slice(-40));

/** Gives each column its role where that is certain. `hasPile` says that the cards have a pile to fall back on. */
export function giveRoles(columns: Column[], rows: Entry[], hasPile: boolean): void {
  const free = (kind?: Label['kind']) =>
    columns.filter(({ label, role }) => label?.kind === kind && role === 'skip');
  const [areKeys, isUnderPile] = [rows[0]?.place.kind === 'item', rows.every(({ pile }) => pile)];
  const isForm = columns.some((one) => /^timestamp$/i.test(one.name) || usually(one, isTime));
  give(columns, 'skip');

  // Piles. A "Category" of foods and places gives none, and a column of "red" and "green" does under any header.
  const evident = [...free('pile'), ...free(), ...free('other')].filter((one) => usually(one, pileValue));
  const partial = free('pile').filter((one) => distinct(one).length < 13 && distinct(one).some(pileValue));
  const piles = evident[0] ? evident.filter((one, at) => at === 0 || one.label?.kind === 'pile') : partial;
  if (columns[1] && !(areKeys && isUnderPile)) give(piles, 'pile');
  const isPiled = isUnderPile || piles.length > 0;

  // Cards and notes, by their headers. In the answers to a form, a "Name" beside another title is a person's.
  const person = free('title').find(({ name }) => !areKeys && PERSON.test(name));
  const titles = free('title').filter((one, _, all) => !(isForm && all[1] && one === person));
  const cards = surest(titles, isPiled);
  for (const card of cards) card.role = card.label?.pile ?? 'card';
  give([...free('note'), ...free('title').filter(({ name }) => /^text$/i.test(name))], 'note');

  // Other columns of varied words may be cards too.
  const words = free().filter((one) => !usually(one, isData));
  const texts = words.filter(isVaried);
  const open =
    [texts, words, free()].find((some) => some[0]) ?? columns.filter(({ role }) => role !== 'pile');
  const [title, note, third] = open.filter(({ cells }, at) => at < 2 || cells.size * 2 > rows.length);
  const sides = new Set(cards.map(({ role }) => role));
  const lead = cards[0] ?? title;
  const isSettled = hasPile || isPiled || sides.size > 1 || (!!lead && distinct(lead).every(countBlanks));
  const mayBeCards = (text: Column): boolean =>
    cards.some((card) => overlap(text, card))
      ? !isSettled && !!text.name && text.cells.size * 5 > rows.length
      : !!text.name || [...text.cells.keys()].some(({ pile }) => pile);
  // With no header, a name, a pile and a card look much like a card, a pile and a note.
  const isPair =
    title && note && !third && !isForm && isNoteOf(title, note, isSettled && piles[0]?.at !== title.at + 1);

  // "Names" beside "Adjectives" may be the other pile, unless they are serial numbers.
  const lesser = free('title').filter((one) => !isForm && !usually(one, (cell) => /\d/.test(cell)));
  const rivals = [...texts, ...free('title')];
  if (person?.role === 'card' && rivals[0]) give([person, ...rivals]);
  else if (cards[0]) give([...texts, ...(cards[0].label?.pile ? lesser : [])].filter(mayBeCards));
  else if (title && !note && !title.label && (texts[0] || !isForm)) title.role = 'card';
  else if (isPair) [title.role, note.role] = ['card', 'note'];
  else give(open);

  // With nothing else to give the piles, a column of two or three words may do so.
  const few = [...free('pile'), ...words.filter((one) => one.role === 'skip' && !isVaried(one))];
  if (!isSettled && !cards[0]?.label?.pile) give(few.filter((one) => [2, 3].includes(distinct(one).length)));
}

function give(columns: Column[], role?: ColumnRole): void {
  for (const column of columns) column.role = role;
}

/** The columns with the surest header, and others that fill their gaps, as a mix of keys does in JSON. */
function surest(titles: Column[], isPiled: boolean): Column[] {
  const byLabel = ({ label }: Column): number => (isPiled && label?.pile ? 100 : (label?.rank ?? 0));
  const ranked = titles.map((column) => ({ column, rank: usually(column, isData) ? 200 : byLabel(column) }));
  const best: Column[] = [];
  for (const { column, rank } of ranked.sort((a, b) => a.rank - b.rank))
    if (rank === ranked[0]?.rank || !best.some((one) => overlap(one, column))) best.push(column);
  return best;
}

/** With no header, a second column is the first one's notes if it reads so, or if the pile is settled. */
function isNoteOf(title: Column, note: Column, isSettled: boolean): boolean {
  if (title.name || title.cells.size * 2 <= note.cells.size || usually(note, countBlanks)) return false;
  return overlap(title, note) && (usually(note, isProse) || (isSettled && !usually(title, isProse)));
}

/** Judged on cells from all down the column, since a sheet may be sorted. */
function usually({ cells }: Column, test: (cell: string) => unknown): boolean {
  const sample = [...cells.values()].filter((_, at) => at % Math.ceil(cells.size / 200) === 0);
  return mostly(sample, (cell) => test(cell));
}
