import { isBulleted } from '../list/lines.ts';
import { hasNoteMark } from '../list/notes.ts';
import { stripMarkup } from '../markup.ts';
import { clipped, mostly } from '../reading.ts';
import { pileColumn } from './columns.ts';
import { findHeader, knownLabels } from './header.ts';
import { OWN_HEADER } from './own.ts';
import {
  cellAt,
  DELIMITERS,
  type Delimiter,
  filledCells,
  isPacked,
  isSplit,
  parseRows,
  type Row,
} from './rows.ts';

export interface Shape {
  delimiter: Delimiter;
  /** The number of the header's row, if there is one. */
  headerAt?: number;
}

const SAMPLE_LENGTH = 20_000;
const SAMPLE_ROWS = 100;

/** Nothing, if the text is better read as a list, whose commas belong to its cards. */
export function detectSheet(text: string, savedAsSheet: boolean): Shape | undefined {
  const ownDelimiter = DELIMITERS.find((delimiter) => text.startsWith(OWN_HEADER.join(delimiter)));
  if (ownDelimiter) return { delimiter: ownDelimiter, headerAt: 1 };

  const sample = withoutEntities(text.slice(0, SAMPLE_LENGTH));
  const splits = DELIMITERS.filter((delimiter) => sample.includes(delimiter))
    .map((delimiter) => ({ delimiter, rows: parseRows(sample, delimiter).rows.slice(0, SAMPLE_ROWS) }))
    .filter(({ rows }) => !rows.filter(isSplit).every(isCardWithNote));

  const [headed] = splits
    .flatMap(({ delimiter, rows }) => {
      const header = findHeader(rows);
      return header ? [{ delimiter, headerAt: header.number, known: knownLabels(header) }] : [];
    })
    .sort((a, b) => b.known - a.known);
  return (
    headed ??
    splits.find(({ rows }) => mostly(rows, isSplit) && pileColumn(rows) !== undefined) ??
    splits.find(({ delimiter, rows }) => isTabular(rows, delimiter, savedAsSheet))
  );
}

/** An entity's semicolon separates nothing. */
function withoutEntities(text: string): string {
  return text.replace(/&#?\w{2,8};/g, (match) => (stripMarkup(match) === match ? match : '?'));
}

/** Such as "Ruddy - pink, red, rosy", whose commas come too late to be a sheet's. */
function isCardWithNote(row: Row): boolean {
  return startsAsListLine(row) && (!isPacked(row) || filledCells(row).length === 1);
}

function startsAsListLine(row: Row): boolean {
  return hasNoteMark(clipped(cellAt(row, 0)));
}

/** Whether rows with neither a header nor a column of piles are a sheet all the same. */
function isTabular(rows: Row[], delimiter: Delimiter, savedAsSheet: boolean): boolean {
  const split = rows.filter(isSplit);
  if (!mostly(rows, isSplit) || mostly(split, isCardWithNote)) return false;
  // Word processors put a tab after a bullet, and people indent with one.
  if (mostly(split, (row) => isBulleted(`${cellAt(row, 0)} .`))) return false;
  if (delimiter === '\t') return mostly(split, (row) => cellAt(row, 0) !== '' || filledCells(row).length > 1);

  if (!savedAsSheet && mostly(split, startsAsListLine)) return false;
  const even = rows.length > 1 && rows.every(({ cells }) => cells.length === rows[0]?.cells.length);
  return mostly(split, isPacked) || (even && (savedAsSheet || delimiter !== ','));
}
