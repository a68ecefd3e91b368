import { type Label, pileValue } from '../labels.ts';
import { countBlanks } from '../prompts.ts';
import { type Entry, mostly } from '../reading.ts';
import type { ColumnRole } from '../result.ts';

export interface Column {
  at: number;
  name: string;
  label?: Label;
  /** Its filled cells. */
  cells: Map<Entry, string>;
  role?: ColumnRole;
}

const TIME = /^\d{1,4}[-/.]\d\d?[-/.]\d{1,4}[ ,T]+\d\d?[:.]\d\d/;
// Numbers, bullets, dates, addresses and the names of pictures.
const DATA = /^(?:[\d\s.,:/)•*-]+|https?:\S+|[^\s@]+@\S+|\S+\.(?:png|jpe?g|svg))$/;
const PROSE = /\s.*[.!]$|, /;

export const isData = (cell: string): boolean => TIME.test(cell) || DATA.test(cell.slice(0, 200));
export const distinct = ({ cells }: Column): string[] => [...new Set(cells.values())];
export const overlap = (a: Column, b: Column): boolean =>
  a !== b && [...a.cells.keys()].some((row) => b.cells.has(row));

/** Gives each column its role where that is certain. `hasPile` says that the cards have a pile to fall back on. */
export function giveRoles(columns: Column[], rows: Entry[], hasPile: boolean, areKeys: boolean): void {
  const give = (some: Column[], role?: ColumnRole): void => {
    for (const column of some) column.role = role;
  };
  const free = (kind?: Label['kind']): Column[] =>
    columns.filter(({ label, role }) => label?.kind === kind && role === 'skip');
  const isUnderPile = rows.every(({ pile }) => pile);
  give(columns, 'skip');

  // A "Category" of foods and places gives no piles, whatever its header, and a column of "red" and "green" does.
  const named = free('pile').filter((column) => usually(column, pileValue));
  const unnamed = [...free(), ...free('other')].filter((column) => usually(column, pileValue)).slice(0, 1);
  const piles = columns.length < 2 || (areKeys && isUnderPile) ? [] : named[0] ? named : unnamed;
  const isPiled = isUnderPile || piles.length > 0;
  give(piles, 'pile');

  const words = free().filter((column) => !usually(column, isData));
  const texts = words.filter((column) => distinct(column).length * 2 > column.cells.size);
  const isForm = columns.some(
    (one) => /^timestamp$/i.test(one.name) || usually(one, (cell) => TIME.test(cell)),
  );
  // A sheet's "Name" may be a person's. In the answers to a form it is, if another column is for cards.
  const person = areKeys
    ? undefined
    : free('title').find(({ name }) => /^(?:name|nom|nombre|naam)$/i.test(name));
  const titles = free('title').filter((column, _, all) => !(isForm && all[1] && column === person));
  const cards = surest(titles, isPiled);
  for (const card of cards) card.role = card.label?.pile ?? 'card';
  give([...free('note'), ...free('title').filter(({ name }) => /^text$/i.test(name))], 'note');

  const sides = new Set(cards.map(({ role }) => role));
  const open =
    [texts, words, free()].find((some) => some[0]) ?? columns.filter(({ role }) => role !== 'pile');
  const [title, note, third] = open.filter(({ cells }, at) => at < 2 || cells.size * 2 > rows.length);
  const isPrompts = (cards[0] ?? title) && distinct((cards[0] ?? title) as Column).every(countBlanks);
  const isSettled = hasPile || isPiled;
  const rivals = [...texts, ...free('title')];
  if (person?.role === 'card' && rivals[0]) give([person, ...rivals]);
  else if (cards[0]) {
    // An unknown column may be the other pile's, and is in doubt too if it is all that its rows have.
    const mayBeCards = ({ name, cells }: Column) => name && cells.size * 5 > rows.length && sides.size === 1;
    give(
      texts.filter(
        (text) =>
          (mayBeCards(text) && !isSettled && !isPrompts) || !cards.some((card) => overlap(text, card)),
      ),
    );
  } else if (title && !note && !title.label) title.role = 'card';
  // A name, a pile and a card look much like a card, a pile and a note.
  else if (
    title &&
    note &&
    !third &&
    !isForm &&
    isNoteOf(title, note, isSettled && piles[0]?.at !== title.at + 1)
  )
    [title.role, note.role] = ['card', 'note'];
  else give(open);

  // With nothing else to give the piles, a column of a few words may do so in words that are not known.
  const isLost = !isSettled && !isPrompts && !sides.has('red') && !sides.has('green');
  for (const column of [
    ...free('pile'),
    ...free().filter((one) => words.includes(one) && !texts.includes(one)),
  ]) {
    const values = distinct(column);
    if (!isPiled && column.label && values.length < 13 && values.some(pileValue)) column.role = 'pile';
    else if (isLost && values.length > 1 && values.length < 4) column.role = undefined;
  }
}

/** The columns with the surest header, and others that fill their gaps, as a mix of keys does in JSON. */
function surest(titles: Column[], isPiled: boolean): Column[] {
  const rank = (one: Column): number =>
    usually(one, isData) ? 200 : isPiled && one.label?.pile ? 100 : (one.label?.rank ?? 0);
  const ranked = titles.map((column) => ({ column, rank: rank(column) })).sort((a, b) => a.rank - b.rank);
  const best: Column[] = [];
  for (const { column, rank } of ranked)
    if (rank === ranked[0]?.rank || !best.some((one) => overlap(one, column))) best.push(column);
  return best;
}

/** With no header, a second column is the first one's notes if it reads so, or if the pile is settled. */
function isNoteOf(title: Column, note: Column, isSettled: boolean): boolean {
  const isProse = (column: Column): boolean => usually(column, (cell) => PROSE.test(cell.slice(-40)));
  if (title.name || title.cells.size * 2 <= note.cells.size || usually(note, countBlanks)) return false;
  return isProse(note) || (isSettled && !isProse(title));
}

/** Judged on cells from all down the column, since a sheet may be sorted. */
function usually({ cells }: Column, test: (cell: string) => unknown): boolean {
  const sample = [...cells.values()].filter((_, at) => at % Math.ceil(cells.size / 200) === 0);
  return mostly(sample, (cell) => test(cell));
}
