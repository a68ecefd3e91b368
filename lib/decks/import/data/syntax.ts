import { FAILSAFE_SCHEMA, loadAll, type YAMLException } from 'js-yaml';
import JSON5 from 'json5';
import { pileNamed } from '../labels.ts';
import type { Refusal } from '../result.ts';

export type Fields = Record<string, unknown>;

const COMMENTS = /^\s*(?:(?:\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)\s*)*/;
// "[Soggy] - (damp)" and "{} is in the attic" open as JSON does, but are lines of a list.
const JSON_OPENING = /^(?:\{(?!\} *\S)|\[\s*(?:[{["'“/\]]|$))/;
const BRACKETED_TITLE = /^\[(?:[^[\]{}\n]*|\[blank\])\] *(?:[^\s,]|\n\s*\[)/i;
const YAML_ITEM = /^ *- (?:(["']).*\1\s*$|(?:title|text|name|word|content|type|id): )/;
const PLAIN_LINE = /^(?:---|name: \w| *- [^"'[{|>&*])/;
// json5 would use gigabytes on a file of nothing but opening brackets.
const DEEPEST = 10_000;

/** Nothing, if the text was never meant as JSON. */
export function parseJson(text: string): { data: unknown } | Refusal | undefined {
  const opening = text.slice(0, 20_000).replace(COMMENTS, '').slice(0, 2000);
  if (!JSON_OPENING.test(opening)) return undefined;
  try {
    // Many times faster than json5, which is kept for what this rejects and for its error positions.
    return { data: JSON.parse(text) };
  } catch {
    if (text.replace(/[^[{]+/g, '').length - text.replace(/[^\]}]+/g, '').length > DEEPEST)
      return { kind: 'too-deep' };
    const loose = parseJson5(text);
    return 'kind' in loose && BRACKETED_TITLE.test(opening) ? undefined : loose;
  }
}

/** Nothing, if the text is better read as a list. "Red:" over plain bullets is both, and the list keeps more of it. */
export function parseYaml(text: string, savedAsYaml: boolean): { data: unknown } | Refusal | undefined {
  const lines = text.split('\n', 200).filter((line) => line.trim());
  const items = lines.filter((line) => /^ *- /.test(line));
  const isList = lines.every((line) => (PLAIN_LINE.test(line) && !YAML_ITEM.test(line)) || pileNamed(line));
  if (savedAsYaml ? isList : items.length < 2 || !items.every((item) => YAML_ITEM.test(item)))
    return undefined;
  try {
    // Every value stays text, so "No" and "007" are cards. Aliases can multiply a small file without end.
    const documents = loadAll(text, { schema: FAILSAFE_SCHEMA, maxAliases: 20 });
    const data = documents.length > 1 ? documents : documents[0];
    return typeof data === 'object' ? { data } : undefined;
  } catch (error) {
    const { line = 0, column = 0 } = (error as YAMLException).mark ?? {};
    return savedAsYaml ? { kind: 'broken-yaml', line: line + 1, column: column + 1 } : undefined;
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
    const { message, lineNumber, columnNumber } = error as Error &
      Record<'lineNumber' | 'columnNumber', number>;
    // A line end inside a string is reported as column 0 of the line after.
    const line = columnNumber === 0 ? lineNumber - 1 : lineNumber;
    const column = columnNumber || (text.split('\n', line).at(-1)?.length ?? 0) + 1;
    return { kind: message.includes('end of input') ? 'cut-off' : 'broken-json', line, column };
  }
}
