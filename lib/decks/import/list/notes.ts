import type { Card } from '../../card.ts';
import { mostly } from '../counting.ts';
import { countBlanks } from '../prompts.ts';

/** What goes between a title and its note. `sure` is unlikely in a title, and `loose` is enough once it is usual. */
type NoteMark = { sure: RegExp; loose?: RegExp };

const DASH: NoteMark = { sure: /\s(?:--?|[–—])(?:\s|$)/, loose: /\s[-–]|[-–]\s|—/ };
const MARKS: NoteMark[] = [
  DASH,
  { sure: /:(?!\/\/)/ },
  { sure: /&(?!\s)/, loose: /&(?!\s)/ },
  { sure: /\s(?=\([^(),]*,[^()]*\)(?: ?\[[^[\]]*\])?$)/, loose: /\s(?=\([^()]*\)$)/ },
  { sure: /\t|\s[|=]\s/ },
];
// The marks in 4:55, Fish &Chips and R&D are masked, since older iPhones cannot look behind in a pattern.
const NO_MARK = /\d:(?=\d)|\s&|\b[A-Z]{1,2}&(?=[A-Z]s?\b)/g;
const masked = (text: string): string => text.replace(NO_MARK, (part) => `${part.slice(0, -1)}x`);
const BRACKETED = /^\[(?!img\]|blank\])([^[\]]+)\]\s*(?:[-–—:]\s*|(?=\()|$)/i;
const SET_TAG = /\[[\p{Lu}\d][^[\]]*\]$/u;

export function hasNoteMark(text: string): boolean {
  return BRACKETED.test(text) || firstMark(text) !== undefined;
}

/** The mark that comes first on most of the lines. One line proves nothing: it may be a film's title. */
export function usualMark(texts: string[]): NoteMark | undefined {
  const firsts = texts.map(firstMark);
  return MARKS.find((mark) => texts.length > 1 && mostly(firsts, (first) => first === mark));
}

export function splitNote(text: string, usual: NoteMark | undefined): Card {
  const bracketed = BRACKETED.exec(text);
  if (bracketed) return { title: bracketed[1] ?? '', note: bareNote(text.slice(bracketed[0].length)) };

  // A spaced dash is how people add a note to the odd card in a plain list.
  const mark = usual?.sure.exec(masked(text)) ?? usual?.loose?.exec(text) ?? DASH.sure.exec(text);
  if (!mark?.index) return { title: text, note: '' };
  const [title, note] = [text.slice(0, mark.index), text.slice(mark.index + mark[0].length)];
  return !usual && runsOn(title, note) ? { title: text, note: '' } : { title, note: bareNote(note) };
}

/** A prompt is one sentence, whatever its punctuation, and a year or a score is no quip. */
function runsOn(before: string, after: string): boolean {
  return countBlanks(after) > 0 || (countBlanks(before) > 0 && !/[.!?]$/.test(before)) || /^\d+$/.test(after);
}

function firstMark(text: string): NoteMark | undefined {
  if (countBlanks(text) > 0) return undefined;
  const plain = masked(text);
  const places = MARKS.map(({ sure }) => plain.search(sure));
  return MARKS[places.indexOf(Math.min(...places.filter((at) => at > 0)))];
}

/** Web lists wrap synonyms in round brackets, and may add the card's set in square ones. */
function bareNote(note: string): string {
  const untagged = note.trim().replace(SET_TAG, '').trimEnd();
  return /^[(（]([^()（）]*)[)）]$/.exec(untagged)?.[1] ?? untagged;
}
