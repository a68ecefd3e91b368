// Controls, lone surrogates, direction overrides and invisible padding. Joiners stay: emoji and Persian need them.
const UNSEEN = /[\p{Cc}\p{Cs}\u00ad\u200b\u202a-\u202e\u2060\u2066-\u2069\u3164\ufeff\uffa0]/gu;
// No script stacks more than a few marks on one letter; a tower of them would spill over its neighbours.
const MARK_TOWER = /(\p{M}{4})\p{M}+/gu;
const INKLESS = /^[\p{Cf}\p{M} ]*$/u;
const WIDE = /[\u3000-\u9fff\uff01-\uff60]/g;
// Most text is tidy ASCII, and every name and card is checked each time that it is read.
const UNTIDY = /[^ -~]|^ | $| {2}/;

/** One line of text that cannot disturb what is drawn around it. Applying it twice changes nothing. */
export function plainText(text: string): string {
  if (!UNTIDY.test(text)) return text;
  const line = text
    .replace(/[\t-\r\u0085]/g, ' ')
    .replace(UNSEEN, '')
    .normalize()
    .replace(MARK_TOWER, '$1')
    .replace(/\s+/g, ' ')
    .trim();
  return INKLESS.test(line) ? '' : line;
}

/** In Latin letters. A Chinese or Japanese character is as wide as two, and takes at least as long to read. */
export function breadthOf(text: string): number {
  return text.length + (text.match(WIDE)?.length ?? 0);
}

/** Counts code points, so that an emoji is not charged double. */
export function longerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > 2 * limit || [...text].length > limit);
}
