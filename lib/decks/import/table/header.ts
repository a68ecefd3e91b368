import { mostly } from '../counting.ts';
import { labelOf, pileNamed, pileValue } from '../labels.ts';
import { stripMarkup } from '../markup.ts';
import type { Hints, Row } from '../reading.ts';
import { isData } from './columns.ts';

const COLOUR = /^\s*(?:red|green|black|white)\s*$/i;

export const filled = ({ cells }: Row): string[] => cells.map((cell) => cell.trim()).filter(Boolean);
export const isWide = (row: Row): boolean => filled(row).length > 1;
export const kindsIn = (row: Row): string[] =>
  filled(row).flatMap((cell) => labelOf(stripMarkup(cell))?.kind ?? []);
/** People put a space after a comma, except in a number such as 10,000. Spreadsheets never do. */
export const isPacked = ({ cells }: Row): boolean => !/^(?:\s+\S|\d{3}\b)/.test(cells[1] ?? '');

/** The column whose values mostly name piles, or -1. */
export function pileColumn(rows: Row[]): number {
  const wide = rows.slice(0, 100).filter(isWide);
  const cells = wide.at(-1)?.cells ?? [];
  return cells.findIndex((_, at) => mostly(wide, (row) => pileValue(row.cells[at] ?? '')));
}

/** The first row with two known labels, or else the first full row if it has one. */
export function headerByWords(rows: Row[]): Row | undefined {
  const [piles, top] = [pileColumn(rows), rows.find(isWide)];
  const headers = rows.slice(0, 30).filter((row, at) => {
    const kinds = kindsIn(row);
    // In the midst of full rows, "Word, Black" is one more of them.
    const isAmid = rows[at - 3]?.number === row.number - 3 && rows.slice(at - 3, at).every(isWide);
    if (isAmid && kinds.every((kind) => kind === 'title')) return false;
    const isWhole = row === top && kinds.length === filled(row).length;
    if (isWhole && (filled(row).every(pileValue) || pileColumn(rows.filter((one) => one !== top)) < 0))
      return true;
    // "red,Soup" is a card when that column is all piles, and so is a typed "Red, white and blue".
    if (pileNamed(row.cells[piles] ?? '') || !kinds.some((kind) => kind === 'title' || kind === 'pile'))
      return false;
    const isTyped = !isPacked(row) && row.cells.some((cell) => COLOUR.test(cell));
    return kinds.length > 1 || (row === top && !isTyped);
  });
  const first = headers.find((row) => kindsIn(row).length > 1) ?? headers[0];
  // The first may only name groups of columns. Any further down is a second table, or a card.
  const next = headers.find(({ number }) => number - 1 === first?.number);
  return first && next && kindsIn(next).length > kindsIn(first).length ? next : first;
}

/** In unknown words, it is the first full row if that has a word over piles, numbers or times, or over two others. */
export function headerByShape(rows: Row[], { header, pile, named }: Hints): Row | undefined {
  const [first = rows[0], ...rest] = rows.slice(0, 200).filter(isWide);
  const standsOver = (cell: string, column: number): boolean => {
    const below = rest.map(({ cells }) => cells[column]?.trim() ?? '').filter(Boolean);
    if (!cell || isData(cell) || pileValue(cell) || below.length < 2 || below.includes(cell)) return false;
    const mayBePiles = !pile && !named && below.length > 3 && new Set(below).size === 2;
    return mayBePiles || below.every(pileValue) || (column === 0 && below.every(isData));
  };
  return header || first?.cells.map((cell) => cell.trim()).some(standsOver) ? first : undefined;
}

/** Further down, "Adjective, Synonyms" starts a table. "red, Type" and "Word, Black" are only cards. */
export function isHeaderAgain(row: Row, header: Row | undefined): boolean {
  const texts = filled(row);
  if (header && texts.join().toLowerCase() === filled(header).join().toLowerCase()) return true;
  if (texts.length < 2 || texts.findLast((text) => !labelOf(text))) return false;
  const kinds = kindsIn(row);
  const isCard = (!header || kindsIn(header).includes('pile')) && texts.some(pileNamed);
  return !isCard && kinds.includes('title') && (kinds.includes('note') || kinds.includes('pile'));
}
