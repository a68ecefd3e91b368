import { titleKey } from './card.ts';
import { FILLERS, SINGULARS, UNCOUNTED } from './picture-words.ts';

/** A word, or a mark that ends a phrase. A word keeps its "'s", so that "Robin's" is never a bird. */
const TOKEN = /[\p{L}\p{N}]+(?:'\p{L}*)?|[,;:.!?()&/–—]/gu;

/** A title as it is compared with others: without case, accents, articles or plurals. */
export function wordsOf(title: string): string[] {
  const tokens = titleKey(title).normalize('NFD').replace(/\p{M}/gu, '').match(TOKEN) ?? [];
  return tokens.filter((token) => !FILLERS.has(token)).map(stemOf);
}

export function isMark(word: string): boolean {
  return !/[\p{L}\p{N}]/u.test(word);
}

export function isOwner(word: string): boolean {
  return /'s?$/.test(word);
}

/** The same for a word and its plural, and not always a word itself: "cookie" and "cookies" give "cooky". */
function stemOf(word: string): string {
  if (Object.hasOwn(SINGULARS, word)) return SINGULARS[word] ?? word;
  if (word.length < 4 || UNCOUNTED.has(word)) return word;
  return word
    .replace(/(ch|sh|ss|x)es$/, '$1')
    .replace(/([^su'])s$/, '$1')
    .replace(/(..)ie$/, '$1y')
    .replace(/oe$/, 'o');
}
