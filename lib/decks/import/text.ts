import { countMatches } from './counting.ts';
import { decode, decodeAs } from './encoding.ts';
import { COLOUR_CODE } from './markup.ts';
import type { Sheet } from './reading.ts';
import type { FileKind, Refusal } from './result.ts';
import { sizeLimit } from './size.ts';

const SIGNATURES: [RegExp, FileKind][] = [
  [/^(?:PK\p{Cc}{2}|ÐÏ\p{Cc}à)/u, 'office'],
  [/^(?:%PDF-|\{\\rtf)/, 'document'],
  [/^(?:\x89PNG|ÿØÿ|GIF8[79]a|RIFF.{4}WEBP)/s, 'picture'],
];
// Tags within tags, except those that a pasted list may have.
const XML =
  /^\s*<(?:!doctype|html|\?xml|table|svg|(?!(?:h\d|[uo]l|li|div|span|strong|em|font|\w)\b)[\w:-]+[^<>]*>\s*<)/i;
const PROGRAM = /^[ \t]*(?:\w[\w$.<>[\] :]*= ?[[{(]\s*["'{[]|export default|<\?php|INSERT INTO)/m;
const CONTROL = /[^\P{Cc}\0\t-\r\u0080-\u009f]/gu;
const CODE_FENCE = /(^|\n)```\w{0,12} {0,8}(?=\n|$)/g;
// A hint to Excel. The separator is found from the rows, as it must be for every other sheet.
const SEP_LINE = /^"?sep=."?[,;\t ]{0,200}(?=\n)/i;

/** A file's text, or a workbook's sheets. The encoding is named if it is a guess. */
export type Content = { text: string; sheets?: Sheet[]; encoding?: string };

/** The input as text with Unix line ends. Lines keep their numbers. */
export function textOf(input: Uint8Array | string): Content | Refusal {
  const limit = sizeLimit(input);
  const isFile = typeof input !== 'string';
  if (input.length > limit || (!isFile && new Blob([input]).size > limit)) return { kind: 'too-big', limit };
  const opening = isFile ? String.fromCharCode(...input.subarray(0, 12)) : '';
  const signed = SIGNATURES.find(([signature]) => signature.test(opening))?.[1];
  if (signed) return { kind: 'not-text', looksLike: signed };

  const decoded = isFile ? decode(input) : { text: input };
  // Controls are the same bytes in every narrow encoding, so even a wrong decoding shows a binary file.
  const text = (decoded?.text ?? decodeAs('utf-8', input as Uint8Array))
    .replace(/[\0\ufeff]+/g, '')
    .replace(COLOUR_CODE, '')
    .replace(/\r\n?/g, '\n')
    .replace(CODE_FENCE, '$1')
    .replace(SEP_LINE, '');
  const looksLike = kindOf(text.slice(0, 4096));
  if (looksLike) return { kind: 'not-text', looksLike };
  if (!decoded) return { kind: 'unknown-encoding' };
  return text.trim() ? { ...decoded, text } : { kind: 'empty' };
}

function kindOf(head: string): FileKind | undefined {
  if (XML.test(head)) return 'web-page';
  if (PROGRAM.test(head)) return 'program';
  // A tenth of random bytes are controls, while text has a stray one or two.
  return countMatches(head, CONTROL) > 2 + head.length / 50 ? 'unknown' : undefined;
}
