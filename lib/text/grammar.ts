const conjunction = new Intl.ListFormat('en-GB');

export function and(items: string[]): string {
  return conjunction.format(items.map(isolated));
}

export function figure(number: number): string {
  return number.toLocaleString('en-GB');
}

export function count(number: number, noun: string): string {
  return `${figure(number)} ${noun}${number === 1 ? '' : 's'}`;
}

/** Keeps a right-to-left name or title from rearranging the sentence around it. */
export function isolated(words: string): string {
  return /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(words)
    ? `\u2068${words}\u2069`
    : words;
}
