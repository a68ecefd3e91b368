import { titleKey } from '../decks/card.ts';

/** A word or set phrase of a title, such as "chocolate" or "ice cream". */
export interface Term {
  key: string;
  /** Whether the title is about this: "cake" in "Chocolate cake with candles". */
  head: boolean;
  /** Whether it follows "not". */
  negated: boolean;
}

const LONGEST_PHRASE = 4;
/** What follows one of these only qualifies what came before. */
const LINK = /^(an?|the|my|your|our|his|her|their|in|on|at|to|by|for|with|without|from|under|over|that|who)$/;
const FILLER = /^(of|and|or|too|very|not|out|you|being|getting|having|going|\p{L})$/u;

type Ending = [ending: RegExp, replacement: string];
const INFLECTIONS: Ending[] = [
  [/([^s])s$/, '$1'],
  [/(s|x|z|ch|sh|o)es$/, '$1'],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
  [/men$/, 'man'],
  [/$/, 's'],
  [/(s|x|z|ch|sh|o)$/, '$1es'],
  [/y$/, 'ies'],
];
const SUFFIX = /(...)(?:ings?|ed|ers?|est|y|ish|like|ful|ness|ous|al|ic|ly)$/;
const SHORTEST_PART = 3;

/** In lower case, without accents or possessives, and with British and American spellings made alike. */
function wordsOf(text: string): string[] {
  const plain = titleKey(text)
    .normalize('NFD')
    .replace(/\p{M}|'s\b|'/gu, '');
  return (plain.match(/[\p{L}\d]+/gu) ?? []).map((word) =>
    word
      .replace(/(...)our/, '$1or')
      .replace(/(...)is(?=e|ing|ation)/, '$1iz')
      .replace(/(..[bt])re(?=s?$)/, '$1er'),
  );
}

/** What a dictionary files a name under. "A Roller Coaster" and "rollercoaster" are one. */
export function keyOf(name: string): string {
  return wordsOf(name.replace(/^(an?|the) /i, '')).join('');
}

/** The words that say something. */
export function significantWords(text: string): string[] {
  return wordsOf(text).filter((word) => word.length > 2 && !LINK.test(word) && !FILLER.test(word));
}

/** The word, then its singular or plural. Most of the guesses are not words, and find nothing. */
export function inflections(word: string): string[] {
  return [word, ...INFLECTIONS.flatMap(([end, to]) => (end.test(word) ? word.replace(end, to) : []))];
}

/** What a word may be made from: "muddy" from "mud", "juggler" from "juggling". */
export function roots(word: string): string[] {
  const stem = word.replace(SUFFIX, '$1');
  if (stem === word) return [];
  return [`${stem}e`, stem, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y'), `${stem}ing`, `${stem}y`];
}

/** The ways to cut a word in two, such as "drain" and "pipe", the longest second part first. */
export function halves(word: string): [string, string][] {
  return Array.from({ length: Math.max(0, word.length - 2 * SHORTEST_PART + 1) }, (_, place) => {
    const cut = place + SHORTEST_PART;
    return [word.slice(0, cut), word.slice(cut)];
  });
}

/** Cuts a text into terms, taking the longest phrase that `isKnown` each time. */
export function termsOf(text: string, isKnown: (key: string) => boolean): Term[] {
  const words = wordsOf(text);
  const terms: Term[] = [];
  let head: Term | undefined;
  let linked = false;
  for (let at = 0; at < words.length; ) {
    let length = Math.min(LONGEST_PHRASE, words.length - at);
    const phrase = (): string => words.slice(at, at + length).join('');
    // An article must not start a phrase, or "a corn" would be an acorn.
    if (LINK.test(words[at] ?? '')) length = 1;
    while (length > 1 && !inflections(phrase()).some(isKnown)) length--;

    const key = phrase();
    // "A slice of the cake" is still about cake.
    if (LINK.test(key)) linked ||= head !== undefined && words[at - 1] !== 'of';
    else if (!FILLER.test(key)) {
      const term = { key, head: false, negated: words[at - 1] === 'not' };
      terms.push(term);
      if (!linked) head = term;
    }
    at += length;
  }
  if (head) head.head = true;
  return terms;
}
