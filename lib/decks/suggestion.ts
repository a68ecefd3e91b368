import { memoized } from '../core/memoize.ts';
import type { Pile } from './card.ts';
import type { PictureIndex } from './picture-index.ts';
import { BARRED, DEGREES, DENIALS, FALSE_FRIENDS, LINKS, OTHER_NAMES, SLIPPERY } from './picture-words.ts';
import { isMark, isOwner, wordsOf } from './title-words.ts';

// A plain face is better than a wrong picture, so nothing here guesses: no near spellings, and no parts of words.

/** Pictures by their words, as `wordsOf` gives them. */
interface Lexicon extends Record<Pile, Map<string, string>> {
  /** Drawings of the very thing. A built-in card's picture may be a joke about it instead. */
  things: Map<string, string>;
}

const LONGEST_PHRASE = 4;

const lexiconOf = memoized(
  ({ red, green, names }: PictureIndex): Lexicon => ({
    red: byWords(Object.entries(red)),
    green: byWords(Object.entries(green)),
    things: byWords(names.flatMap((name) => namesOf(name).map((words) => [words, name] as const))),
  }),
);

/** Depends on nothing but its arguments, so every screen shows the same. Null for a plain face. */
export function suggestion(index: PictureIndex, pile: Pile, title: string): string | null {
  const lexicon = lexiconOf(index);
  const words = wordsOf(title);
  const bare = words.filter((word) => !isMark(word));
  const whole = lookUp(lexicon[pile], bare);
  if (whole) return whole;
  if (words.some((word) => DENIALS.has(word) || word.endsWith("n't"))) return null;
  if (FALSE_FRIENDS.some((phrase) => ` ${bare.join(' ')} `.includes(` ${phrase} `))) return null;
  if (pile === 'green') return quality(lexicon, bare) ?? mentioned(lexicon, words) ?? null;
  const owned = bare.slice(bare.findLastIndex(isOwner) + 1);
  return named(lexicon, owned) ?? subject(lexicon, words) ?? mentioned(lexicon, words) ?? null;
}

/** "Suspiciously Slow" is slow. */
function quality({ green }: Lexicon, words: string[]): string | undefined {
  const isDegree = (word: string): boolean => DEGREES.has(word) || word.endsWith('ly');
  return words.slice(0, -1).every(isDegree) ? lookUp(green, words.slice(-1)) : undefined;
}

/** English names a thing at the end of its phrase: a "Lemon Cake" is a cake, and the lemon goes in its corner. */
function subject(lexicon: Lexicon, words: string[]): string | undefined {
  for (const phrase of phrasesIn(words))
    for (let from = Math.max(0, phrase.length - LONGEST_PHRASE); from < phrase.length; from++) {
      const ending = phrase.slice(from);
      if (isSlippery(ending)) continue;
      const thing = lookUp(lexicon.things, ending);
      // One word of a built-in title says too little about which sense its joke took.
      const picture = thing ?? (ending.length > 1 ? lookUp(lexicon.red, ending) : undefined);
      if (!picture) continue;
      const detail = thing && mentioned(lexicon, phrase.slice(0, from));
      return detail && detail !== thing ? `${thing}+${detail}` : picture;
    }
  return undefined;
}

function named({ things, red }: Lexicon, words: string[]): string | undefined {
  return lookUp(things, words) ?? lookUp(red, words);
}

/** The first thing that can hardly be anything else: the pizza in "Pizza Friday". */
function mentioned({ things }: Lexicon, words: string[]): string | undefined {
  for (let from = 0; from < words.length; from++)
    for (let length = LONGEST_PHRASE; length > 0; length--) {
      const run = words.slice(from, from + length);
      const thing = isSlippery(run) ? undefined : lookUp(things, run);
      if (thing) return thing;
    }
  return undefined;
}

function phrasesIn(words: string[]): string[][] {
  const phrases: string[][] = [[]];
  for (const word of words) {
    if (LINKS.has(word) || isMark(word)) phrases.push([]);
    else phrases.at(-1)?.push(word);
  }
  return phrases;
}

function isSlippery(words: string[]): boolean {
  return SLIPPERY.has(words.join(' '));
}

function lookUp(pictures: Map<string, string>, words: string[]): string | undefined {
  const key = words.join(' ');
  return BARRED.has(key) ? undefined : pictures.get(key);
}

/** Everything that a drawing is called. */
export function namesOf(drawing: string): string[] {
  return [drawing, ...(OTHER_NAMES[drawing]?.split(' ') ?? [])];
}

function byWords(entries: (readonly [title: string, picture: string])[]): Map<string, string> {
  const keyOf = (title: string): string =>
    wordsOf(title)
      .filter((word) => !isMark(word))
      .join(' ');
  const pictures = new Map(entries.map(([title, picture]) => [keyOf(title), picture]));
  pictures.delete('');
  return pictures;
}
