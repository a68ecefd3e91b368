import { pileNamed, pileValue } from '../labels.ts';
import { stripMarkup } from '../markup.ts';
import { clipped, type Entry, MOST_ENTRIES, notACard, type Reading, TOO_MANY_CARDS } from '../reading.ts';
import type { Flaw, Refusal } from '../result.ts';
import { type Columns, columnsByContent, columnsByHeader } from './columns.ts';
import { detectSheet } from './detect.ts';
import { OWN_MARK, unguardCell } from './own.ts';
import { cellAt, filledCells, parseRows, type Row } from './rows.ts';
import { splitSheet, type Table } from './tables.ts';

const SAMPLE_ROWS = 100;
// Such as the date of an export, which would make a poor name.
const REMARK = /^#|: \d/;

/** Nothing, if the text is not a sheet. */
export function readSheet(text: string, savedAsSheet: boolean): Reading | Refusal | undefined {
  const shape = detectSheet(text, savedAsSheet);
  if (!shape) return undefined;
  const { rows, refusal } = parseRows(text, shape.delimiter);
  if (refusal) return refusal;

  const { preamble, tables } = splitSheet(rows, shape.headerAt);
  const ownName = nameInOwnSheet(tables[0]);
  const clean = ownName === undefined ? stripMarkup : (cell: string): string => unguardCell(clipped(cell));
  const title = preamble.find(
    (row) => filledCells(row).length === 1 && !isLabels(row) && !REMARK.test(cellAt(row, 0)),
  );
  const entries = preamble
    .filter((row) => row !== title && !isLabels(row))
    .map((row) => notACard({ kind: 'row', row: row.number }, filledCells(row).join(' ')));

  for (const { header, above, rows } of tables.filter((table) => table.rows.length > 0)) {
    const mended = header && shape.delimiter === ',' ? rows.map((row) => rejoinCommas(row, header)) : rows;
    const sample = mended.slice(0, SAMPLE_ROWS);
    const columns = header ? columnsByHeader(header, above, sample) : columnsByContent(sample);
    if (!columns) return { kind: 'unclear-columns' };
    for (const row of mended) {
      if (entries.push(...entriesIn(row, columns, clean)) > MOST_ENTRIES) return TOO_MANY_CARDS;
    }
  }
  return {
    format: ownName === undefined ? 'sheet' : 'windfall-csv',
    name: clean(ownName ?? (title ? filledCells(title).join('') : '')),
    entries,
  };
}

function entriesIn(row: Table['rows'][number], columns: Columns, clean: (cell: string) => string): Entry[] {
  const label = cellAt(row, columns.pile);
  const labelled = label ? pileValue(label) : undefined;
  const section = columns.cards.length === 1 ? row.section : undefined;
  let flaw: Flaw | undefined;
  if (label && !labelled) flaw = { kind: 'unknown-pile', label };
  else if (Number(cellAt(row, columns.picks)) > 1) flaw = { kind: 'several-blanks' };

  return columns.cards.flatMap((card): Entry[] => {
    const title = cellAt(row, card.title);
    const note = card.notes.map((column) => cellAt(row, column)).find(Boolean) ?? '';
    // Side by side, one pile runs out before the other, and its empty cells are no fault.
    if (!title && !note && columns.cards.length > 1) return [];
    const pile = labelled ?? section ?? card.pile;
    const applies = flaw?.kind !== 'several-blanks' || pile !== 'red';
    return [
      {
        place: { kind: 'row', row: row.number },
        title: clean(title),
        note: clean(note),
        pile,
        flaw: applies ? flaw : undefined,
      },
    ];
  });
}

/** Nothing, unless this is a sheet that we wrote. The name is looked for, as the rows may have been sorted. */
function nameInOwnSheet(table: Table | undefined): string | undefined {
  const column = table?.header?.cells.findIndex(
    (cell) => cell.trim().toLowerCase() === OWN_MARK.toLowerCase(),
  );
  if (!table || column === undefined || column < 0) return undefined;
  return table.rows.map((row) => cellAt(row, column)).find(Boolean) ?? '';
}

function isLabels(row: Row): boolean {
  return filledCells(row).every(pileNamed);
}

/** A typed row that outgrows its header has unquoted commas in it, which the space after them gives away. */
function rejoinCommas<R extends Row>(row: R, header: Row): R {
  let extra = row.cells.length - header.cells.length;
  if (extra <= 0) return row;
  const cells = [...row.cells];
  for (let at = cells.length - 1; at > 0 && extra > 0; at--) {
    if (!/^ \S/.test(cells[at] ?? '')) continue;
    cells.splice(at - 1, 2, `${cells[at - 1]},${cells[at]}`);
    extra--;
  }
  return { ...row, cells };
}
