import { LIMITS } from '../../core/limits.ts';
import { longerThan, plainText } from '../../core/plain-text.ts';
import { PILES, type Pile } from '../card.ts';
import type { Answers, Format, Line, Refusal, Review, Unused } from './result.ts';

/** A row that has something in it. Its cells are untrimmed, since a space after a comma tells prose from a sheet. */
export type Row = { number: number; cells: string[] };
export type Sheet = { name: string; rows: Row[] };

/** A value, and the name of its column. The third part tells apart columns of one name. */
export type Field = [name: string, value: string, nth?: string];

/** A line that is free of markup, but not yet held to the rules of a deck. A table's row has fields for a title. */
export type Entry = Line & { fields?: Field[]; picture?: unknown };

export interface Reading extends Partial<Omit<Review, 'imported'>> {
  format: Format;
  name?: string;
  lines: Entry[];
  unused?: Unused[];
}

/** The answers, and the pile that the file's name gives. */
export type Hints = Answers & { named?: Pile };

/** Readers give up here, so that a huge file costs no more than a legal one. The slack is for headings. */
export const MOST_LINES = LIMITS.deckCards + 10_000;
export const MOST_COLUMNS = 200;
export const TOO_WIDE: Refusal = { kind: 'too-wide', limit: MOST_COLUMNS };
export const TOO_MANY_CARDS: Refusal = { kind: 'too-many-cards', limit: LIMITS.deckCards };

/** Far past any card's limit, even with markup. Cutting here bounds the work that one card can cause. */
export function clipped(text: string): string {
  return text.trim().slice(0, 2000);
}

/** Whatever is quoted from a file is shown to people, so it is made plain and short. */
export function excerpt(raw: string, limit = 40): string {
  const text = plainText(clipped(raw));
  const start = [...text.slice(0, 2 * limit)].slice(0, limit - 1).join('');
  return longerThan(text, limit) ? `${start.trimEnd()}…` : text;
}

export const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
export const isCard = ({ is, flaw }: Line): boolean => !is && !flaw;
export const asPile = (role: unknown): Pile | undefined => PILES.find((pile) => pile === role);

/** True of more than half of the items, and so false when there are none. */
export function mostly<T>(items: readonly T[], test: (item: T, index: number) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
}
