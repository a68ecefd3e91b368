export const BLANK = '___';

/** Such as `__THING__`, which outside a prompt is Markdown's bold. */
export const NAMED_BLANK = /__([A-Z]+)__/g;
/** The group is a lone underscore inside a word, as in snake_case, which is not a blank. */
const BLANKS =
  /([\p{L}\p{N}]_(?=[\p{L}\p{N}]))|__[A-Z]+__|_+|[[<{]{1,2}(?:[Bb]lank|BLANK)[\]>}]{1,2}|\\BLANK|\{\d?\}|%s\b/gu;

export function countBlanks(text: string): number {
  if (!/[_[<{\\%]/.test(text)) return 0;
  return [...text.matchAll(BLANKS)].filter(([, insideWord]) => !insideWord).length;
}

export const wantsSeveral = (text: string) => countBlanks(text) > 1 || /pick [2-9][)\]]$/i.test(text);
export const withEvenBlanks = (text: string): string => text.replace(BLANKS, (_, inside) => inside ?? BLANK);
