import { decodeHTMLStrict } from 'entities/decode';
import { clipped } from './bounds.ts';
import { NAMED_BLANK } from './prompts.ts';

/** Every way of showing a picture is brought to Cardcast's. */
export const PICTURE = '[img]';

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes start with one.
export const COLOUR_CODE = /\x1b\[[\d;]{0,20}m/g;

const PICTURES = /\[img\]|<img\b[^<>]*>|!\[[^[\]]*\]\([^()]*\)/gi;
const HIDDEN = /<(script|style)\b[^<>]*>[^<]*<\/\1>|<!--[^<>]*-->/gi;
// Only real tags go, so that "<your name here>" and "1 < 2 > 0" survive.
const BLOCK_TAG = /<\/?(?:br|p|div|li|ul|ol|h[1-6]|hr|td|tr|blockquote)(?:\s[^<>]*|\/)?>/gi;
const INLINE_TAG =
  /<\/?(?:[abisuq]|em|strong|span|font|small|big|sub|sup|strike|del|ins|mark|code|cite)(?:\s[^<>=]*=[^<>]*|\s*)>/gi;
const STARRED = /(^|[^\p{L}\p{N}*])(\*{1,3})(?=[^\s*])([^*]*[^\s*])\2(?![\p{L}\p{N}*])/gu;
const CODE = /(^|[^\p{L}\p{N}`])`([^`]+)`(?![\p{L}\p{N}`])/gu;
// Letters on the inside tell emphasis from a pair of blanks.
const UNDERSCORED = /(^|[^\p{L}\p{N}_])(_{1,2})(?=\p{L})([^_]*[\p{L}.!?])\2(?![\p{L}\p{N}_])/gu;

/** Takes out HTML and Markdown. Do it once only: a second pass would decode what the first one revealed. */
export function stripMarkup(raw: string): string {
  const text = clipped(raw);
  if (!/[<&*_`[\\]/.test(text)) return text;
  const bare = text
    .replace(COLOUR_CODE, '')
    .replace(PICTURES, PICTURE)
    .replace(HIDDEN, '')
    .replace(BLOCK_TAG, ' ')
    .replace(INLINE_TAG, '')
    .replace(CODE, '$1$2')
    .replace(STARRED, '$1$3')
    .replace(UNDERSCORED, (all, before, _, word) =>
      all !== text && all.match(NAMED_BLANK) ? all : before + word,
    )
    .replace(/\\([_*])/g, '$1');
  return decodeHTMLStrict(bare).trim();
}
