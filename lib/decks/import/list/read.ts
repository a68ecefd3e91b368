import { PILES } from '../../card.ts';
import { MOST_LINES, TOO_MANY_CARDS } from '../bounds.ts';
import { mostly } from '../counting.ts';
import { pileNamed } from '../labels.ts';
import { findHeadings, outline, type SourceLine, soundsLikeName } from '../outline.ts';
import { type Hints, isCard, type Reading } from '../reading.ts';
import type { Line, Refusal } from '../result.ts';
import { linesOf } from './lines.ts';
import { hasNoteMark, splitNote, usualMark } from './notes.ts';

// As in "Red: Soup", "Soup - red" and "Soup (red)".
const LABELS = [/^([^:]{1,20}):\s*(?=\S)/, /\s(?:[-–—] |\()([^()]{1,20})\)?$/];
// Commas part cards only after "Red cards:", or in a pile that would otherwise be one long card and is no sentence.
const RUN = /^[\w ]{0,9}(?:cards|nouns|adjectives):.*,/i;
const LONE_RUN = /^(?!.*(?:, (?:and|or) |[.!?]$))(?:[^,_]{1,40}, ){3}[^_]*$/;

/** Any text is a list, with a card on each line. */
export function readList(text: string, savedAsSheet: boolean, hints: Hints): Reading | Refusal {
  const source = linesOf(text, savedAsSheet);
  if (source.length > MOST_LINES) return TOO_MANY_CARDS;
  const headings = findHeadings(source, hints);
  // Where both piles have a heading, what comes before the first is an introduction.
  const first = source.findIndex((line) => headings.has(line));
  const hasBoth = PILES.every((pile) => [...headings.values()].includes(pile));
  const start = hasBoth || first === 0 || first === 1 ? first : Number(hasTitle(source));
  const lines = outline(source, headings, start, hints);

  const cards = lines.filter(isCard);
  const runs = new Set(cards.filter(({ title }) => !hints.named && RUN.test(title) && labelled(title)));
  const eachSays = cards.every(({ id, pile, title }) => hints.lines?.[id] || (!pile && labelled(title)));
  for (const card of eachSays ? cards : runs) Object.assign(card, labelled(card.title));
  // People often give notes to one pile and not the other.
  const texts = cards.map(({ title }) => title);
  for (const pile of [...PILES, undefined]) {
    const own = cards.filter((card) => card.pile === pile && !runs.has(card));
    const mark = usualMark(own.length === 1 ? texts : own.map(({ title }) => title));
    for (const card of own) Object.assign(card, splitNote(card.title, mark));
    if (own[0] && !own[1] && !own[0].note && LONE_RUN.test(own[0].title)) runs.add(own[0]);
  }
  return { format: 'list', lines: lines.flatMap((line) => (runs.has(line) ? cardsIn(line) : line)) };
}

function labelled(text: string): Pick<Line, 'pile' | 'title'> | undefined {
  const pileBy = (label: RegExp) => pileNamed(label.exec(text)?.[1] ?? '');
  const label = LABELS.find(pileBy);
  return label && { pile: pileBy(label), title: text.replace(label, '') };
}

const cardsIn = (run: Line): Line[] =>
  run.title.split(/,\s+/).map((title, at) => ({ ...run, id: `${run.id}.${at}`, title, alone: false }));

/** Whether the first line plainly differs from the cards under it. */
function hasTitle([first, ...rest]: SourceLine[]): boolean {
  const [second] = rest;
  if (!first || first.level || /^(?:title|name|card|text|word)s?$/i.test(first.text)) return true;
  if (!labelled(first.text) && rest.length > 1 && rest.every(({ text }) => labelled(text))) return true;
  if (second?.bulleted && mostly(rest, ({ bulleted }) => bulleted)) return true;
  if (!second || second.number === first.number + 1 || hasNoteMark(first.text)) return false;
  const areNoted = rest.length > 1 && rest.slice(0, 10).every(({ text }) => hasNoteMark(text));
  return areNoted || soundsLikeName(first);
}
