export const BLANK = '___';

// A lone underscore inside a word, as in snake_case, is not a blank.
const BLANKS = /_{2,}|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|\[\[?blank\]\]?|\{\}/giu;

export function countBlanks(text: string): number {
  return text.match(BLANKS)?.length ?? 0;
}

export function withEvenBlanks(text: string): string {
  return text.replace(BLANKS, BLANK);
}
