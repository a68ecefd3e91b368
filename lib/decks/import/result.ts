import type { Deck, Pile } from '../card.ts';

/** `card` holds cards whose pile is given elsewhere, and `pile` says which pile a row's card is in. */
export const COLUMN_ROLES = ['red', 'green', 'card', 'note', 'pile', 'skip'] as const;
export const VALUE_ROLES = ['red', 'green', 'skip'] as const;
export const LINE_ROLES = ['red', 'green', 'red-heading', 'green-heading', 'skip'] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];
export type ValueRole = (typeof VALUE_ROLES)[number];
export type LineRole = (typeof LINE_ROLES)[number];

/** What a person has said about a file. */
export interface Answers {
  /** For the cards whose pile the content does not give. */
  pile?: ValueRole;
  /** Whether a sheet's first row names its columns. */
  header?: boolean;
  /** By a column's position in the review, a value's name and a line's id. */
  columns?: Partial<Record<number, ColumnRole>>;
  values?: Partial<Record<string, ValueRole>>;
  lines?: Partial<Record<string, LineRole>>;
}

/** The file's name names the deck, and may name the pile, when the content doesn't. */
export type ImportOptions = Answers & { fileName?: string };

export type Imported =
  | { ok: true; deck: Deck; skipped: Skipped[]; unused: Unused[]; format: Format }
  | { ok: false; refusal: Refusal };

/** An import with its working shown, so that a person can answer its questions and correct it. */
export interface Review {
  imported: Imported;
  columns: Choice<ColumnRole>[];
  values: Choice<ValueRole>[];
  lines: Line[];
  /** Whether a sheet's first row was taken to name its columns. */
  header?: boolean;
  /** Set if the file is not Unicode, and so its letters are a guess. */
  encoding?: string;
}

/** A column, or an unknown word in a column of piles, with some of its cells or cards. Without a role, it is a question. */
export type Choice<Role> = { name: string; samples: string[]; role?: Role };

/** What became of a line, of a row's card or of an item: a card, unless it has a flaw or `is` something else. */
export interface Line {
  id: string;
  place: Place;
  title: string;
  note: string;
  pile?: Pile;
  is?: 'heading' | 'name' | 'header' | 'unclear';
  flaw?: Flaw;
  /** It stands alone on its line, so it can be made a heading. */
  alone?: boolean;
}

type OtherGame = 'many-decks' | 'against-humanity' | 'cardcast' | 'all-bad-cards';
export type Format = 'windfall-json' | 'windfall-csv' | OtherGame | 'json' | 'yaml' | 'sheet' | 'list';

/** Counted from 1, as the program that wrote the file would show it. */
export type Place =
  | { kind: 'line'; line: number }
  | { kind: 'row'; row: number; sheet: string }
  | { kind: 'item'; list: string; item: number };

export type Flaw =
  | { kind: 'repeat'; first: Place }
  | { kind: 'long-title' | 'long-note'; limit: number }
  | { kind: 'unknown-pile'; label: string }
  | { kind: 'several-blanks' | 'picture' | 'no-title' | 'garbled' | 'not-a-card' | 'unwanted' };

/** A would-be card that is not in the deck. The excerpt is short plain text, and may be empty. */
export type Skipped = Flaw & { place: Place; excerpt: string };

/** Whatever else the deck does not use: the cells of a column, or the value of a key. */
export type Unused = { kind: 'column' | 'key'; name: string; excerpt: string };

export type FileKind = 'office' | 'document' | 'picture' | 'web-page' | 'program' | 'unknown';

export type Refusal =
  | { kind: 'empty' | 'unknown-encoding' | 'too-deep' | 'newer-version' }
  | { kind: 'too-big' | 'too-many-cards' | 'too-wide' | 'big-workbook'; limit: number }
  | { kind: 'not-text'; looksLike: FileKind }
  | { kind: 'cut-off' | 'broken-json' | 'broken-yaml'; line: number; column: number }
  | { kind: 'open-quote'; row: number }
  | { kind: 'no-cards'; format: Format }
  | { kind: 'all-skipped'; count: number; first: Skipped }
  // The rest are questions, which `Answers` settle.
  | { kind: 'unclear-columns' | 'unclear-values' }
  | { kind: 'unclear-heading'; line: number; word: string }
  | { kind: 'needs-pile'; count: number; samples: string[] };
