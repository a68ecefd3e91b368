import Papa from 'papaparse';
import { clipped, MOST_COLUMNS, MOST_LINES, TOO_MANY_CARDS, TOO_WIDE } from '../bounds.ts';
import { mostly } from '../counting.ts';
import { BULLET } from '../list/lines.ts';
import { hasNoteMark } from '../list/notes.ts';
import { stripMarkup } from '../markup.ts';
import type { Row, Sheet } from '../reading.ts';
import type { Refusal } from '../result.ts';
import { headerByWords, isPacked, isWide, kindsIn, pileColumn } from './header.ts';
import { OWN_HEADER } from './own.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
const RULE = /^\s*(?::?-{3,}:?\s*)?$/;

/** Nothing, if the text is better read as a list, whose commas belong to its cards. */
export function sheetOf(text: string, isCsv: boolean): Sheet[] | Refusal | undefined {
  // An entity's semicolon separates nothing.
  const sample = text
    .slice(0, 20_000)
    .replace(/&#?\w{2,8};/g, (all) => (stripMarkup(all) === all ? all : '?'));
  const scores = DELIMITERS.map((each) =>
    text.startsWith(OWN_HEADER.join(each)) ? Infinity : evidence(parse(sample, each, 100).rows, each, isCsv),
  );
  const delimiter = scores.some(Boolean) && DELIMITERS[scores.indexOf(Math.max(...scores))];
  if (!delimiter) return undefined;
  const { rows, refusal } = parse(text, delimiter, MOST_LINES);
  const width = (delimiter === ',' && headerByWords(rows)?.cells.length) || Infinity;
  // A typed row that outgrows its header has unquoted commas in it, which the space after them gives away.
  for (const { cells } of rows)
    for (let at = cells.length - 1; at > 0 && cells.length > width; at--)
      if (/^ \S/.test(cells[at] ?? '')) cells.splice(at - 1, 2, `${cells[at - 1]},${cells[at]}`);
  return refusal ?? [{ name: '', rows }];
}

/** That these rows are a sheet: a header counts most, then a column of piles, then a regular shape. */
function evidence(rows: Row[], delimiter: string, isCsv: boolean): number {
  const split = rows.filter(({ cells }) => cells.length > 1);
  const isNoted = ({ cells }: Row): boolean => hasNoteMark(clipped(cells[0] ?? ''));
  // Such as "Ruddy - pink, red, rosy", whose commas come too late to be a sheet's.
  const isLine = (row: Row): boolean => isNoted(row) && (!isPacked(row) || !isWide(row));
  const isSplit = split.length * 2 > rows.length;
  const header = headerByWords(rows);
  const labels = header && !isLine(header) ? kindsIn(header).length : 0;
  if (header && labels > (isSplit ? 0 : 1) && (isSplit || header === rows[0] || isPacked(header)))
    return 2 + labels;
  if (!isSplit || mostly(split, isLine)) return 0;
  if (pileColumn(rows) >= 0) return 2;
  // Word processors put a tab after a bullet, and people indent with one.
  if (mostly(split, ({ cells }) => BULLET.test(`${cells[0]?.trim()}\t`))) return 0;
  if (delimiter === '\t') return Number(mostly(split, (row) => row.cells[0]?.trim() || isWide(row)));
  if (!isCsv && mostly(split, isNoted)) return 0;
  const isEven = rows.length > 1 && rows.every(({ cells }) => cells.length === rows[0]?.cells.length);
  return Number(mostly(split, isPacked) || (isEven && (isCsv || delimiter !== ',')));
}

/** Up to the first row that cannot be read. */
function parse(text: string, delimiter: string, most: number): { rows: Row[]; refusal?: Refusal } {
  const rows: Row[] = [];
  let refusal: Refusal | undefined;
  let number = 0;
  Papa.parse<string[]>(mendQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    // Fast mode splits the whole text before it looks at the first row.
    fastMode: false,
    step({ data: cells, errors }, parser) {
      number++;
      if (cells.splice(MOST_COLUMNS).join('').trim()) refusal = TOO_WIDE;
      if (!cells.every((cell) => RULE.test(cell))) rows.push({ number, cells });
      if (errors.length > 0) refusal = { kind: 'open-quote', row: number };
      else if (rows.length > most) refusal = TOO_MANY_CARDS;
      if (refusal) parser.abort();
    },
  });
  return { rows, refusal };
}

/** People type a space before a quoted cell, and start unquoted cells with a quotation. */
function mendQuotes(text: string, delimiter: string): string {
  const edge = `${delimiter}\\n`;
  const quotedCell = new RegExp(`(^|[${edge}]) {0,40}("[^"]*(?:""[^"]*){0,500}")([^${edge}]*)`, 'g');
  return text.replace(quotedCell, (whole: string, before: string, quoted: string, after: string) => {
    if (!after.trim()) return before + quoted;
    // Across lines, it is a quote that was never closed, which the parser will report.
    return quoted.includes('\n') ? whole : `${before}"${(quoted + after).replaceAll('"', '""')}"`;
  });
}
