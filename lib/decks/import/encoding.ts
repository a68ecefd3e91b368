import { analyse } from 'chardet';
import { countMatches } from './counting.ts';

const SAMPLE = 65_536;
/** Out of 100. At this and below, chardet is more often wrong than right. */
const DOUBTFUL = 25;
const WESTERN = 'windows-1252';
/** Browsers cannot decode the first two, and whether text is Western is settled without chardet. */
const UNUSABLE = /^(?:UTF-32|ISO-2022|ISO-8859-1$|windows-1252)/;
// What other alphabets look like as Windows-1252: runs of accents, or symbols and capitals inside words.
const NOT_WESTERN = /[^\0-~\xa0•…–—]{4}|[a-zA-Z][\x80-\x9f¡-¨ª-¬¯±-³¶¸-º¼-¿‚ƒ„†‡ˆ‰Š‹ŒŽŸ][a-z]/g;

/** Nothing, if the encoding cannot be told. `encoding` names it, unless it is Unicode. */
export function decode(bytes: Uint8Array): { text: string; encoding?: string } | undefined {
  const unicode = asUtf16(bytes) ?? asUtf8(bytes);
  if (unicode !== undefined) return { text: unicode };

  const head = bytes.subarray(0, SAMPLE);
  const [best] = analyse(head);
  const western = decodeAs(WESTERN, head);
  const accents = countMatches(western, /[^\0-~]/g);
  const isWestern = countMatches(western, NOT_WESTERN) * 10 <= accents;
  const found = best && best.confidence > DOUBTFUL && !UNUSABLE.test(best.name) ? best.name : undefined;
  // chardet takes one short Western list in six for something else, so it needs many accents to overrule that.
  const encoding = isWestern && (!found || accents < 100) ? WESTERN : found;
  const text = encoding && decodeAs(encoding, bytes);
  return text && !text.includes('\ufffd') ? { text, encoding } : undefined;
}

export function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding);
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** chardet misses UTF-8 that has few accents, or a damaged byte. Other encodings seldom make good UTF-8 by chance. */
function asUtf8(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  const unusual = text.replace(/[\0-~]+/g, '').slice(0, SAMPLE);
  const isSound = text[0] === '\ufeff' || countMatches(unusual, /\ufffd/g) * 2 < unusual.length;
  return isSound || new TextEncoder().encode(text).length === bytes.length ? text : undefined;
}

/** chardet misses UTF-16 that has no byte-order mark. In the right order, its line ends fall into place. */
function asUtf16(bytes: Uint8Array): string | undefined {
  const head = bytes.subarray(0, SAMPLE);
  const narrow = decodeAs('utf-8', head);
  const order = ['utf-16le', 'utf-16be'].find((order) => {
    const wide = new TextDecoder(order, { ignoreBOM: true }).decode(head);
    const linesFit =
      countMatches(wide, /\n/g) * 2 > countMatches(narrow, /\n/g) && /[^\P{Cc}\0\t-\r]|\ufffd/u.test(narrow);
    const isLatin = countMatches(wide, /[\t-~]/g) * 2 > wide.length;
    return wide[0] === '\ufeff' || (head.includes(0) && (isLatin || linesFit));
  });
  return order && decodeAs(order, bytes);
}
