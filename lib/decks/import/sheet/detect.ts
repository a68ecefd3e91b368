import { isBulleted } from '../list/lines.ts';
import { hasNoteMark } from '../list/notes.ts';
import { clipped, mostly } from '../reading.ts';
import { pileColumn, rolesIn } from './columns.ts';
import { OWN_HEADER } from './own.ts';
import { cellAt, DELIMITERS, type Delimiter, filledCells, parseRows, type Row } from './rows.ts';

export interface Shape {
  delimiter: Delimiter;
  /** The number of the header's row, if there is one. */
  headerAt?: number;
}

const SAMPLE_LENGTH = 20_000;
const SAMPLE_ROWS = 100;
const LOWEST_HEADER = 30;

/** Nothing, if the text is better read as a list, whose commas belong to its cards. */
export function detectSheet(text: string, savedAsSheet: boolean): Shape | undefined {
  const ownDelimiter = DELIMITERS.find((delimiter) => text.startsWith(OWN_HEADER.join(delimiter)));
  if (ownDelimiter) return { delimiter: ownDelimiter, headerAt: 1 };

  // An entity's semicolon separates nothing.
  const sample = text.slice(0, SAMPLE_LENGTH).replace(/&#?\w{2,8};/g, ' ');
  const readings = DELIMITERS.filter((delimiter) => sample.includes(delimiter)).map((delimiter) => ({
    delimiter,
    rows: parseRows(sample, delimiter).rows.slice(0, SAMPLE_ROWS),
  }));

  const [best] = readings
    .flatMap(({ delimiter, rows }) => {
      const header = findHeader(rows);
      return header ? [{ delimiter, headerAt: header.number, known: knownIn(header) }] : [];
    })
    .sort((a, b) => b.known - a.known);
  return (
    best ??
    readings.find(({ rows }) => mostly(rows, isSplit) && pileColumn(rows) !== undefined) ??
    readings.find(({ delimiter, rows }) => isTabular(rows, delimiter, savedAsSheet))
  );
}

function findHeader(rows: Row[]): Row | undefined {
  const headers = rows.slice(0, LOWEST_HEADER).filter((row, at) => couldBeHeader(row, at, rows));
  const first = headers.find((row) => knownIn(row) > 1) ?? headers[0];
  // The first may only name groups of columns. Any further down is a second table, or a card.
  const next = headers.find(({ number }) => number - 1 === first?.number);
  return first && next && knownIn(next) > knownIn(first) ? next : first;
}

function couldBeHeader(row: Row, at: number, rows: Row[]): boolean {
  const roles = rolesIn(row);
  if (!isSplit(row) || !roles.some((role) => role?.kind === 'title' || role?.kind === 'pile')) return false;
  const known = knownIn(row);
  const filled = filledCells(row).length;
  const namesPile = roles.map((role) => role?.kind === 'title' && role.pile !== undefined);
  const pilesOnly = namesPile.filter(Boolean).length === known;
  if (known > 1 && pilesOnly && known === filled && at === 0) return true;

  // "red,Soup" is a card, not the header of a red column, when that column is all piles.
  if (namesPile[pileColumn(rows) ?? -1]) return false;
  if (known > 1 && !pilesOnly) return true;

  // What is left could be typed, as "Red, white and blue" is, so it needs a table under it.
  const below = rows.slice(at + 1);
  if (!mostly(below, isSplit)) return false;
  if (known > 1 && known === filled) return true;
  const isWide = (each: Row): boolean => filledCells(each).length > 1;
  const leads = (filled > 1 || at < 3) && !rows.slice(0, at).some(isWide);
  return leads && (filled > 1 ? known > 1 || isPacked(row) : !mostly(below, isWide));
}

function knownIn(row: Row): number {
  return rolesIn(row).filter(Boolean).length;
}

/** People put a space after a comma, except in a number such as 10,000. Spreadsheets never do. */
function isPacked({ cells }: Row): boolean {
  return !/^(?:\s+\S|\d{3}\b)/.test(cells[1] ?? '');
}

function isSplit({ cells }: Row): boolean {
  return cells.length > 1;
}

function isTabular(rows: Row[], delimiter: Delimiter, savedAsSheet: boolean): boolean {
  const split = rows.filter(isSplit);
  if (!mostly(rows, isSplit)) return false;
  if (mostly(split, (row) => isBulleted(`${cellAt(row, 0)} .`))) return false;
  if (delimiter === '\t') return mostly(split, (row) => cellAt(row, 0) !== '' || filledCells(row).length > 1);

  const packed = mostly(split, isPacked);
  if (packed && savedAsSheet) return true;
  if (mostly(split, (row) => hasNoteMark(clipped(cellAt(row, 0))))) return false;
  const even = rows.length > 1 && rows.every(({ cells }) => cells.length === rows[0]?.cells.length);
  return packed || (even && (savedAsSheet || delimiter !== ','));
}
