import { clipped, MOST_LINES } from '../bounds.ts';
import { mostly } from '../counting.ts';
import { stripMarkup } from '../markup.ts';
import type { SourceLine } from '../outline.ts';

// "-1", "1.5 Litres" and "*sigh*" are titles, so most marks need a space or a letter after them.
export const BULLET =
  /^(?:[-*+–—>]\s+(?:\[[ x]\]\s+)?|[•◦▪●○■‣·☐\uf0a7\uf0b7]\s*|[o§]\t|-(?=\p{L})|\(?\d{1,5}[.)](?:\s+|(?=\p{L}))|[a-z]\)\s+|(?:<[uo]l>\s*)?<li\b[^<>]*>)/u;
// A chat puts the time and the sender before each message.
const SENDER = /^\W{0,2}(?=.{0,14}\d:\d\d)[\d\s,./:apm-]{8,26}(?:\]|\s-|\sFrom)\s[^:]{1,60}:\s+/i;
const BARE_NUMBER = /^#?(\d{1,5})(?:\s*[-–:])?\s+(?=\S)/;
const HEADING = /^(?:(#{1,6})\s|<h([1-6])\b[^<>]*>|\/\/)/;
const STRESSED = /^(?:\*\*|__\p{L}|<b>|<strong>|==|--)/u;
const RULE = /^(?:[-=*~_#] ?){3,}$/;
// A spreadsheet pads short rows with these. A lone semicolon may be the end of an entity.
const SPARE_SEPARATORS = /(^|[^,;\s])\s*[,;][,;\s]*$/;
const ENTITY_AT_END = /&[#\w;]{1,11}[#\w];[,;\s]*$/;
const QUOTED_CELL = /(^|\n)"([^"]*(?:"[,;]?"[^"]*){0,100})"[ ,;]{0,40}(?=\n|$)/g;

/** The lines that say something. It stops one past `MOST_LINES`. */
export function linesOf(text: string, savedAsSheet: boolean): SourceLine[] {
  const body = unquoteCells(text, savedAsSheet);
  const lines: SourceLine[] = [];
  for (let start = 0, number = 1; start < body.length && lines.length <= MOST_LINES; number++) {
    const found = body.indexOf('\n', start);
    const end = found < 0 ? body.length : found;
    const padded = clipped(body.slice(start, end)).replace(SENDER, '');
    const raw = ENTITY_AT_END.test(padded) ? padded : padded.replace(SPARE_SEPARATORS, '$1');
    const line = raw && !RULE.test(raw) ? lineOf(raw, number) : undefined;
    if (line?.text) lines.push(line);
    start = end + 1;
  }
  return withoutCounting(lines);
}

function lineOf(raw: string, number: number): SourceLine {
  const heading = HEADING.exec(raw);
  const level = heading ? (heading[1]?.length ?? Number(heading[2] ?? 6)) : undefined;
  if (heading) return { number, text: stripMarkup(raw.slice(heading[0].length)), level, stressed: true };
  const text = raw.replace(BULLET, '');
  return { number, text: stripMarkup(text), bulleted: text !== raw, stressed: STRESSED.test(raw) };
}

/** A list that a spreadsheet has saved has quotes around some lines, or around each part between commas. */
function unquoteCells(text: string, savedAsSheet: boolean): string {
  const allQuoted = !/(?:^|\n)[^"\n]/.test(text);
  return text.replace(QUOTED_CELL, (whole: string, before: string, cell: string) => {
    if (!savedAsSheet && !allQuoted && !/[,;"\n]/.test(cell)) return whole;
    const parts = cell.replace(/"([,;]?)"/g, (_, separator: string) => separator || '"').split('\n');
    return before + parts.join(' ') + '\n'.repeat(parts.length - 1);
  });
}

/** "1 Soup" and "7 Dwarfs" look alike, so bare numbers are numbering only where they count up. */
function withoutCounting(lines: SourceLine[]): SourceLine[] {
  const numbers = lines.map(({ text }) => Number(BARE_NUMBER.exec(text)?.[1]));
  const follows = (at: number): boolean => numbers[at] === (numbers[at - 1] ?? Number.NaN) + 1;
  if (!mostly(lines, (_, at) => follows(at) || follows(at + 1))) return lines;
  for (const line of lines.filter(({ bulleted }, at) => numbers[at] && !bulleted))
    [line.text, line.bulleted] = [line.text.replace(BARE_NUMBER, ''), true];
  return lines;
}
