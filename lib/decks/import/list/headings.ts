import type { Pile } from '../../card.ts';
import { pileMentioned, pileNamed } from '../labels.ts';
import { mostly } from '../reading.ts';
import type { Refusal } from '../result.ts';
import type { Line } from './lines.ts';

/** "Green" and "Red Card" would make fair cards. "Green cards", "Nouns" and "Red:" would not. */
export function couldBeCard(label: string): boolean {
  return !/:|\b(?:cards|apples|pile|deck|list|nouns|adjectives)\b|^[[(]/i.test(label);
}

/** The lines that start a pile. */
export function findHeadings(lines: Line[]): Map<Line, Pile> | Refusal {
  const followsGap = (line: Line, at: number): boolean => line.number - 1 > (lines[at - 1]?.number ?? -1);
  const doubleSpaced =
    lines.length > 3 &&
    mostly(lines.slice(1), (line, at) => followsGap(line, at + 1) && !pileNamed(line.text));
  const headings = new Map<Line, Pile>();
  const doubtful = new Map<Line, Pile>();

  lines.forEach((line, at) => {
    const pile = line.bulleted ? undefined : pileOf(line);
    if (!pile) return;
    const next = lines[at + 1];
    const setApart = at === 0 || (followsGap(line, at) && !doubleSpaced);
    const standsOut = next && (setApart || next.bulleted || (isShouted(line) && !isShouted(next)));
    if (isMarked(line) || standsOut) headings.set(line, pile);
    else if (next) doubtful.set(line, pile);
  });

  // A bare word amid the cards is a card, unless the list would then have only one of its two piles.
  const headed = new Set(headings.values());
  const missing = [...doubtful].find(([, pile]) => !headed.has(pile));
  if (!missing || headed.size === 0) return headings;
  const [line, pile] = missing;
  if (![...headings.keys()].some(isMarked)) return headings.set(line, pile);
  if (line.text.toLowerCase() !== pile) return headings;
  return { kind: 'unclear-heading', line: line.number, word: line.text };
}

function pileOf({ text, stressed }: Line): Pile | undefined {
  // "Green (leafy, fresh)" is a card with its synonyms, not a label with an aside.
  if (/\([^(),]*,/.test(text) && couldBeCard(text)) return undefined;
  const loose = stressed || text.endsWith(':');
  return loose ? pileMentioned(text, { byColourAlone: false }) : pileNamed(text);
}

function isMarked({ text, stressed }: Line): boolean {
  return stressed || !couldBeCard(text);
}

function isShouted({ text }: Line): boolean {
  return text === text.toUpperCase();
}
