import { PILES, type Pile } from '../card.ts';
import { mostly } from './counting.ts';
import { labelOf, pileMentioned, pileNamed } from './labels.ts';
import { asPile, type Entry, type Hints } from './reading.ts';

/** A line of a list, or a row of a sheet. */
export interface SourceLine {
  number: number;
  /** Without its bullet or any markup. */
  text: string;
  bulleted?: boolean;
  /** Its level, if it is marked as a heading in Markdown or HTML. */
  level?: number;
  /** Bold, underlined or framed, as a heading would be. */
  stressed?: boolean;
  /** A row of several cells. */
  wide?: boolean;
}

type Headings = Map<SourceLine, Pile | 'unclear'>;

const HEADING_WORD = /\b(?:cards|pile|deck|nouns|adjectives|(?:red|green|word) list)\b|:|^[[(]/i;
/** Standing bare, "Green" and "Questions" often head a pile. "Prompt" seldom does, and "The Black List" never. */
const [OFTEN, SELDOM] = [/^(?:red|green|\w+s)$/i, /^(?:answer|response|thing|question|prompt|call)$/i];
const NEVER = /^the |list$/i;
const OTHER_COLOUR = /^(?:blue|yellow|purple|pink|brown|gr[ae]y)$/i;
// "[Green] - (leafy)" and "Green (leafy, fresh)" are cards with their synonyms.
const NOTED = / [-–—] |[-–—:&\]]\s?\(|\([^(),]*,/;
const SUBHEADING = /^(?:\p{L}+(?: \p{L}+)?|\d\d:\d\d:\d\d\s.*):$/u;
// Such as the date of an export, which would make a poor name.
const REMARK = /^#|: \d+[-/.]\d/;

export const soundsLikeName = ({ text }: SourceLine): boolean => /\b(?:deck|cards|pack|list)\b/i.test(text);

/** The lines that start a pile, and any that only a person can tell from a card. */
export function findHeadings(lines: SourceLine[], { named, pile: given }: Hints): Headings {
  const piles = lines.map((line) => (line.wide ? undefined : pileOf(line)));
  const followsGap = (at: number): boolean => (lines[at]?.number ?? 0) - 1 > (lines[at - 1]?.number ?? -1);
  const doubleSpaced =
    lines.length > 3 && mostly(lines.slice(1), (_, at) => followsGap(at + 1) && !piles[at + 1]);
  const isApart = (at: number): boolean => followsGap(at) && !doubleSpaced;
  const shouts = (at: number): boolean => isUpper(lines[at]?.text) && !isUpper(lines[at + 1]?.text);
  const top = Number(lines[0] && !piles[0] && soundsLikeName(lines[0]));
  const headings: Headings = new Map();
  const headed = new Set<Pile>();
  const doubtful: [SourceLine, Pile, isLikely: boolean][] = [];

  for (const [at, line] of lines.entries()) {
    const [pile, next] = [piles[at], lines[at + 1]];
    // "Red" above "Blue" is one colour of several, and so is "Red" in a file of adjectives.
    const isSettled = named && headed.size === 0 && (named !== pile || at !== top);
    const isCard = !next || isSettled || OTHER_COLOUR.test(next.text) || NEVER.test(line.text);
    if (!pile || (isCard && !isMarked(line))) continue;
    const standsOut = (shouts(at) && !headed.has(pile)) || (isApart(at) && !SELDOM.test(line.text));
    if (isMarked(line) || at === top || standsOut || next?.bulleted) {
      headings.set(line, pile);
      headed.add(pile);
    } else doubtful.push([line, pile, isApart(at) || OFTEN.test(line.text)]);
  }

  // A list in two parts is likely to be the two piles, whatever words it has for them.
  const isLoud = (at: number): boolean => (at === 0 || isApart(at)) && shouts(at);
  const parts = lines.filter((line, at) => headings.has(line) || SUBHEADING.test(line.text) || isLoud(at));
  if (parts.length === 2 && parts[0] === lines[top] && parts[1] !== lines[top + 1] && !named && !given)
    for (const part of parts) headings.set(part, headings.get(part) ?? 'unclear');

  // A bare word amid the cards is a card, unless the list would then have only one of its two piles.
  const isBare = ![...headings.keys()].some(isMarked);
  const [line, pile] = doubtful.find(([, pile, isLikely]) => !headed.has(pile) && (isBare || isLikely)) ?? [];
  return line && pile && headed.size > 0 ? headings.set(line, isBare ? pile : 'unclear') : headings;
}

/** Says what each line is, as a person has answered or else as it seems. The cards begin at `start`. */
export function outline(all: SourceLine[], found: Headings, start: number, hints: Hints, ids = ''): Entry[] {
  let [pile, level]: [Pile | undefined, number] = [undefined, 0];
  const top = all.slice(0, start).find((line) => !line.wide && !line.bulleted && !REMARK.test(line.text));
  return all.map((line, at): Entry => {
    const [id, place] = [ids + line.number, { kind: 'line', line: line.number } as const];
    const entry: Entry = { id, place, title: line.text, note: '', alone: !line.wide };
    const answer = hints.lines?.[id];
    const heads = answer ? PILES.find((one) => answer === `${one}-heading`) : found.get(line);
    if (heads) [pile, level] = [asPile(heads), line.level ?? 0];
    if (heads) return { ...entry, pile, is: heads === 'unclear' ? heads : 'heading' };
    if (answer) return { ...entry, pile };
    if (line === top) return { ...entry, is: labelOf(line.text) ? 'header' : 'name' };
    // "### Food" divides a pile that began at "## Red", while "## Credits" ends it.
    if (line.level && line.level <= level) pile = undefined;
    const leads = all[at + 1]?.bulleted && (line.stressed || line.text.endsWith(':'));
    const isAside =
      line.level || (!line.bulleted && (leads || SUBHEADING.test(line.text) || (at < start && !pile)));
    return isAside ? { ...entry, flaw: { kind: 'not-a-card' } } : { ...entry, pile };
  });
}

function pileOf({ text, stressed, bulleted }: SourceLine): Pile | undefined {
  const [label = ''] = text.split(/ [-–—] /, 1);
  const isPlain = !HEADING_WORD.test(label.replace(/[:[(]/g, ''));
  if (isPlain && (NOTED.test(text) || (bulleted && !text.endsWith(':')))) return undefined;
  if (stressed || text.endsWith(':')) return pileMentioned(text);
  // A heading's count is in brackets: "Green (20)", but "Call 999".
  return isPlain && /^[^(]*\d/.test(label) ? undefined : pileNamed(label);
}

/** "Green", "Red Apples" and "Black List" would make fair cards. "Green cards", "Nouns" and "Red:" would not. */
const isMarked = ({ text, stressed }: SourceLine): boolean => stressed || HEADING_WORD.test(text);
const isUpper = (text = ''): boolean => text === text.toUpperCase();
