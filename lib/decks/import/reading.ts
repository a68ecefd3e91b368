import { PILES, type Pile } from '../card.ts';
import type { Answers, Format, Line, Review, Unused } from './result.ts';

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

export const isCard = ({ is, flaw }: Line): boolean => !is && !flaw;
export const asPile = (role: unknown): Pile | undefined => PILES.find((pile) => pile === role);
