import { PILES, type Pile } from '../../card.ts';
import { pileNamed } from '../labels.ts';
import { findHeadings, outline, type SourceLine, soundsLikeName } from '../outline.ts';
import { type Hints, isCard, MOST_LINES, mostly, type Reading, TOO_MANY_CARDS } from '../reading.ts';
import type { Refusal } from '../result.ts';
import { linesOf } from './lines.ts';
import { hasNoteMark, splitNote, usualMark } from './notes.ts';

const PILE_PREFIX = /^([^:]{1,20}):\s*(?=\S)/;
const prefixOf = (text: string): Pile | undefined => pileNamed(PILE_PREFIX.exec(text)?.[1] ?? '');

/** Any text is a list, with a card on each line. */
export function readList(text: string, savedAsSheet: boolean, hints: Hints): Reading | Refusal {
  const source = linesOf(text, savedAsSheet);
  if (source.length > MOST_LINES) return TOO_MANY_CARDS;
  const headings = findHeadings(source, hints.named);
  // Where both piles have a heading, what comes before the first is an introduction.
  const first = source.findIndex((line) => headings.has(line));
  const hasBoth = PILES.every((pile) => [...headings.values()].includes(pile));
  const start = hasBoth || first === 0 || first === 1 ? first : Number(hasTitle(source));
  const lines = outline(source, headings, start, hints);

  const cards = lines.filter(isCard);
  // Some lists label each line, as in "Red: Soup".
  if (cards.every(({ id, pile, title }) => hints.lines?.[id] || (!pile && prefixOf(title)))) {
    for (const card of cards.filter(({ title }) => prefixOf(title)))
      [card.pile, card.title] = [prefixOf(card.title), card.title.replace(PILE_PREFIX, '')];
  }
  // People often give notes to one pile and not the other.
  const groups = [...PILES, undefined].map((pile) => cards.filter((card) => card.pile === pile));
  const marks = groups.map((own) => usualMark((own.length === 1 ? cards : own).map(({ title }) => title)));
  for (const [at, own] of groups.entries())
    for (const card of own) Object.assign(card, splitNote(card.title, marks[at]));
  return { format: 'list', lines };
}

/** Whether the first line plainly differs from the cards under it. */
function hasTitle([first, ...rest]: SourceLine[]): boolean {
  const [second] = rest;
  if (!first || first.level || /^(?:title|name|card|text|word)s?$/i.test(first.text)) return true;
  if (!prefixOf(first.text) && rest.length > 1 && rest.every(({ text }) => prefixOf(text))) return true;
  if (second?.bulleted && mostly(rest, ({ bulleted }) => bulleted)) return true;
  if (!second || second.number === first.number + 1 || hasNoteMark(first.text)) return false;
  const areNoted = rest.length > 1 && rest.slice(0, 10).every(({ text }) => hasNoteMark(text));
  return areNoted || soundsLikeName(first);
}
