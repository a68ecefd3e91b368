import JSON5 from 'json5';
import type { Refusal } from '../result.ts';

export type Fields = Record<string, unknown>;

// "[Soggy] - (damp)" and "{} is in the attic" open as JSON does, but are lines of a list.
const JSON_OPENING = /^(?:\{(?!\} *\S)|\[\s*(?:[{["'“/\]]|$))/;
const BRACKETED_TITLE = /^\[(?:[^[\]{}\n]*|\[blank\])\] *(?:[^\s,]|\n\s*\[)/i;
// json5 would use gigabytes on a file of nothing but opening brackets.
const DEEPEST = 10_000;

/** Nothing, if the text was never meant as JSON. */
export function parseJson(text: string): { data: unknown } | Refusal | undefined {
  const opening = afterComments(text).slice(0, 2000);
  if (!JSON_OPENING.test(opening)) return undefined;
  try {
    // Many times faster than json5, which is kept for what this rejects and for its error positions.
    return { data: JSON.parse(text) };
  } catch {
    if (isTooDeep(text)) return { kind: 'too-deep' };
    const loose = parseJson5(text);
    return 'kind' in loose && BRACKETED_TITLE.test(opening) ? undefined : loose;
  }
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parseJson5(text: string): { data: unknown } | Refusal {
  try {
    // json5 writes a warning to the console for each of these separators.
    return { data: JSON5.parse(text.trimEnd().replace(/[\u2028\u2029]/g, ' ')) };
  } catch (error) {
    const { message, lineNumber, columnNumber } = error as Error & {
      lineNumber: number;
      columnNumber: number;
    };
    // A line end inside a string is reported as column 0 of the line after.
    const line = columnNumber === 0 ? lineNumber - 1 : lineNumber;
    const column = columnNumber || (text.split('\n', line).at(-1)?.length ?? 0) + 1;
    return { kind: message.includes('end of input') ? 'cut-off' : 'broken-json', line, column };
  }
}

function afterComments(text: string): string {
  let rest = text.trimStart();
  while (rest.startsWith('//') || rest.startsWith('/*')) {
    const closer = rest[1] === '/' ? '\n' : '*/';
    const end = rest.indexOf(closer, 2);
    if (end < 0) return '';
    rest = rest.slice(end + closer.length).trimStart();
  }
  return rest;
}

function isTooDeep(text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length && depth <= DEEPEST; at++) {
    if (text[at] === '[' || text[at] === '{') depth++;
    else if (text[at] === ']' || text[at] === '}') depth = Math.max(0, depth - 1);
  }
  return depth > DEEPEST;
}
