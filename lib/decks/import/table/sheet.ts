import * as v from 'valibot';
import { pictureSchema } from '../../deck-schema.ts';
import { excerpt } from '../bounds.ts';
import { labelOf, pileMentioned, pileNamed, pileValue } from '../labels.ts';
import { readList } from '../list/read.ts';
import { stripMarkup } from '../markup.ts';
import { findHeadings, outline } from '../outline.ts';
import type { Entry, Field, Hints, Reading, Row, Sheet } from '../reading.ts';
import type { Refusal } from '../result.ts';
import { readTable } from './cards.ts';
import { filled, headerByShape, headerByWords, isHeaderAgain, isWide } from './header.ts';
import { OWN_MARK, PICTURE_COLUMN, unguardCell } from './own.ts';

const isMark = (name: string): boolean => name.toLowerCase() === OWN_MARK.toLowerCase();

/** Reads sheets, and tables stacked in them, as one table. Columns with the same header are the same column. */
export function readSheets(sheets: Sheet[], hints: Hints): Reading | Refusal {
  const [only] = sheets.length === 1 ? sheets : [];
  if (only?.rows.every(({ cells }) => cells.length < 2)) {
    const lines: string[] = [];
    for (const { number, cells } of only.rows) lines[number - 1] = cells.join().replace(/\s+/g, ' ');
    const named = pileMentioned(only.name, true) ?? hints.named;
    return readList(lines.join('\n'), false, { ...hints, named });
  }
  const lines = sheets.flatMap((sheet, at) => entriesOf(sheet, hints, only ? '' : `${at + 1}:`));
  const header = lines.some(({ is }) => is === 'header');
  const isOwn = lines.some(({ is, title }) => is === 'header' && title.split(', ').some(isMark));
  if (!isOwn) return readTable({ format: 'sheet', lines, header }, hints, stripMarkup);

  // The rows of an export may have been sorted, so its name can be in any of them.
  const mark = lines.flatMap(({ fields = [] }) => fields).find(([name, cell]) => isMark(name) && cell.trim());
  const name = unguardCell(mark?.[1] ?? '');
  if (mark) mark[1] = '';
  return readTable({ format: 'windfall-csv', lines: lines.map(withPictureCell), name }, hints, unguardCell);
}

/** A cell that names no picture stays in its column, and so is listed as unused. */
function withPictureCell(row: Entry): Entry {
  const field = row.fields?.find(([name]) => name.toLowerCase() === PICTURE_COLUMN.toLowerCase());
  const picture = field && v.parse(pictureSchema, unguardCell(field[1]));
  return picture ? { ...row, picture, fields: row.fields?.filter((other) => other !== field) } : row;
}

function entriesOf({ name, rows }: Sheet, hints: Hints, prefix: string): Entry[] {
  let header = hints.header === false ? undefined : (headerByWords(rows) ?? headerByShape(rows, hints));
  const start = header ? rows.indexOf(header) : Number(hasTitle(rows));
  const textOf = (row: Row): string => stripMarkup(filled(row).join(', '));
  const source = rows.map((row) => ({ number: row.number, text: textOf(row), wide: isWide(row) }));
  const [tab, sheet] = [pileMentioned(name, true), prefix && excerpt(name)];
  let names: string[] = [];

  return outline(source, findHeadings(source, hints), start, hints, prefix).map((line, at): Entry => {
    const row = rows[at] as Row;
    const entry: Entry = { ...line, place: { kind: 'row', row: row.number, sheet } };
    if (row === header || (at > start && !entry.is && isHeaderAgain(row, header))) {
      // The row above may name the pile of each group of columns.
      const groups = at === start && source[at - 1]?.wide ? (rows[at - 1]?.cells ?? []) : [];
      names = row.cells.map((cell, at) => stripMarkup(`${pileNamed(groups[at] ?? '') ?? ''} ${cell}`));
      header = row;
    }
    if (row === header || (at < start && entry.flaw && filled(row).every(pileNamed)))
      return { ...entry, is: 'header' };
    if (entry.is || entry.flaw || at < start) return entry;
    // With neither a header nor a pile, nothing says that two sheets hold the same kind of card.
    const [pile, within] = [entry.pile ?? tab, entry.pile || tab ? '' : prefix];
    const nth = (at: number) => (names[at] && names.indexOf(names[at]) === at ? '' : within + at);
    return { ...entry, pile, fields: row.cells.map((cell, at): Field => [names[at] ?? '', cell, nth(at)]) };
  });
}

/** With no header to go by, a title is a lone cell that stands apart from the rows under it. */
function hasTitle([first, second]: Row[]): boolean {
  if (!first || !second || isWide(first)) return false;
  const isApart = isWide(second) && second.number > first.number + 1;
  return isApart || filled(second).some(pileValue) || labelOf(first.cells.join())?.kind === 'title';
}
