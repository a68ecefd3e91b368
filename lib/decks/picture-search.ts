import { memoized } from '../core/memoize.ts';
import { PILES, type Pile, titleKey } from './card.ts';
import { LINKS } from './picture-words.ts';
import { drawingsIn, type PictureIndex, pictureFor } from './pictures.ts';
import { namesOf } from './suggestion.ts';
import { isMark, wordsOf } from './title-words.ts';

interface Drawing {
  name: string;
  /** Each thing that it is called, in words. */
  called: string[][];
  /** The words of the built-in titles that it illustrates. */
  usedFor: string[];
  uses: Record<Pile, number>;
}

const catalogueOf = memoized(catalogued);

/** Every drawing: those that have to do with the title, and then those that the pile's built-in cards use most. */
export function likeliest(index: PictureIndex, pile: Pile, title: string): string[] {
  const words = termsIn(title.replace(/['’]s\b/gi, ''));
  const suggested = drawingsIn(pictureFor(index, pile, { title }) ?? '');
  const scoreOf = (drawing: Drawing): number =>
    words.reduce(
      (sum, word) => sum + likeness(drawing, word, false),
      suggested.includes(drawing.name) ? 1000 : 0,
    );
  return ranked(catalogueOf(index), pile, scoreOf);
}

/** The drawings of these built-in cards. It is how words of another language find any. */
export function drawnOn(index: PictureIndex, titles: string[]): string[] {
  return titles
    .flatMap((title) => PILES.flatMap((pile) => index[pile][titleKey(title)] ?? []))
    .flatMap(drawingsIn);
}

/** The drawings that answer to every word, the best first. A word may be half typed. */
export function searched(index: PictureIndex, pile: Pile, search: string): string[] {
  // "a" and "the" are how "apple" and "theatre" begin.
  const terms = termsIn(search);
  const words = terms.length > 0 ? terms : [search.trim().toLowerCase()];
  const found = catalogueOf(index).filter((drawing) =>
    words.every((word) => likeness(drawing, word, true) > 0),
  );
  return ranked(found, pile, (drawing) =>
    words.reduce((sum, word) => sum + likeness(drawing, word, true), 0),
  );
}

function termsIn(text: string): string[] {
  return wordsOf(text).filter((word) => !isMark(word) && !LINKS.has(word));
}

function likeness({ called, usedFor }: Drawing, word: string, halfTyped: boolean): number {
  const begins = (other: string): boolean => halfTyped && other.startsWith(word);
  if (called.some((name) => name.length === 1 && name[0] === word)) return 16;
  if (called.some((name) => name.includes(word))) return 8;
  if (called.some((name) => name.some(begins))) return 4;
  if (usedFor.includes(word)) return 2;
  return usedFor.some(begins) ? 1 : 0;
}

function ranked(drawings: Drawing[], pile: Pile, scoreOf: (drawing: Drawing) => number): string[] {
  return drawings
    .map((drawing) => ({ ...drawing, score: scoreOf(drawing) }))
    .sort((a, b) => b.score - a.score || b.uses[pile] - a.uses[pile])
    .map(({ name }) => name);
}

function catalogued(index: PictureIndex): Drawing[] {
  const drawings = index.names.map(
    (name): Drawing => ({
      name,
      called: namesOf(name).map(wordsOf),
      usedFor: [],
      uses: { red: 0, green: 0 },
    }),
  );
  const byName = new Map(drawings.map((drawing) => [drawing.name, drawing]));
  for (const pile of PILES)
    for (const [title, picture] of Object.entries(index[pile]))
      for (const drawing of drawingsIn(picture).flatMap((name) => byName.get(name) ?? [])) {
        drawing.usedFor.push(...termsIn(title));
        drawing.uses[pile]++;
      }
  return drawings;
}
