import type { Pile } from '../../card.ts';
import { pileMentioned, pileNamed, pileValue, roleOf } from '../labels.ts';
import { couldBeCard } from '../list/headings.ts';
import { filledCells, type Row } from './rows.ts';

/** Rows that share their columns. A sheet has several when one pile's table is stacked on the other's. */
export interface Table {
  header?: Row;
  /** The row over the header, which may name groups of columns. */
  above?: Row;
  /** Each with the pile of the last heading between the rows, if there was one. */
  rows: (Row & { section?: Pile })[];
}

// Each table costs a close look at its columns, so a file must not be able to ask for thousands.
const MOST_TABLES = 50;

/** Splits a sheet into the rows above its cards, such as a title, and the tables that hold them. */
export function splitSheet(rows: Row[], headerAt: number | undefined): { preamble: Row[]; tables: Table[] } {
  const start = headerAt ? rows.findIndex(({ number }) => number >= headerAt) : titleRows(rows);
  const preamble = rows.slice(0, start);
  const above = preamble.at(-1);
  let table: Table = { header: headerAt ? rows[start] : undefined, above, rows: [] };
  let section = above && pileMentioned(filledCells(above).join(' '), { byColourAlone: false });
  const tables = [table];

  for (let at = table.header ? start + 1 : start; at < rows.length; at++) {
    const [previous, row] = [rows[at - 1], rows[at] as Row];
    const cells = filledCells(row);
    const heading = cells.length === 1 ? headingPile(row, previous) : undefined;
    if (table.header && isSameRow(cells, table.header) && !heading) continue;
    if (heading) section = heading;
    else if (isNewHeader(cells, table) && tables.length < MOST_TABLES) {
      table = { header: row, rows: [] };
      tables.push(table);
      section = previous && filledCells(previous).length === 1 ? headingPile(previous, undefined) : undefined;
    } else table.rows.push({ ...row, section });
  }
  return { preamble, tables };
}

/** With no header to go by, a title is a lone cell that is set apart from wider rows. */
function titleRows([first, second]: Row[]): number {
  if (!first || !second || filledCells(first).length > 1 || headingPile(first, undefined)) return 0;
  const cells = filledCells(second);
  if (cells.length === 1) return headingPile(second, first) ? 1 : 0;
  return second.number > first.number + 1 || cells.some(pileValue) ? 1 : 0;
}

function headingPile(row: Row, previous: Row | undefined): Pile | undefined {
  const [text = ''] = filledCells(row);
  const pile = pileNamed(text);
  const setApart = !previous || row.number > previous.number + 1;
  return pile && (setApart || !couldBeCard(text)) ? pile : undefined;
}

function isSameRow(cells: string[], header: Row): boolean {
  const labels = filledCells(header);
  return (
    cells.length === labels.length &&
    cells.every((cell, at) => cell.toLowerCase() === labels[at]?.toLowerCase())
  );
}

/** "Adjective, Synonyms" starts a table. "red, Type" and "Word, Black" are only cards. */
function isNewHeader(cells: string[], { header }: Table): boolean {
  if (cells.length < 2 || cells.findLast((cell) => !roleOf(cell))) return false;
  const kinds = (labels: string[]): unknown[] => labels.map((label) => roleOf(label)?.kind);
  const labelsPiles = !header || kinds(header.cells).includes('pile');
  if (labelsPiles && cells.some(pileNamed)) return false;
  return kinds(cells).includes('title') && kinds(cells).some((kind) => kind === 'note' || kind === 'pile');
}
