import type { Deck, Pile } from '../card.ts';

export interface ImportOptions {
  /** Names the deck, and may name the pile, when the content doesn't. */
  fileName?: string;
  /** The answer to `needs-pile`. It never moves a card whose pile the content gives. */
  pile?: Pile;
}

export type Imported =
  { ok: true; deck: Deck; skipped: Skipped[]; format: Format } | { ok: false; refusal: Refusal };

export type Format =
  | 'windfall-json'
  | 'windfall-csv'
  | 'many-decks'
  | 'against-humanity'
  | 'cardcast'
  | 'all-bad-cards'
  | 'json'
  | 'sheet'
  | 'list';

/** Counted from 1, as the program that wrote the file would show it. */
export type Place =
  | { kind: 'line'; line: number }
  | { kind: 'row'; row: number }
  | { kind: 'item'; list: string; item: number };

export type Flaw =
  | { kind: 'repeat'; first: Place }
  | { kind: 'several-blanks' }
  | { kind: 'picture' }
  | { kind: 'no-title' }
  | { kind: 'long-title'; limit: number }
  | { kind: 'long-note'; limit: number }
  | { kind: 'unknown-pile'; label: string }
  | { kind: 'garbled' }
  | { kind: 'not-a-card' };

/** Something in the file that is not in the deck. The excerpt is short plain text, and may be empty. */
export type Skipped = Flaw & { place: Place; excerpt: string };

export type FileKind = 'office' | 'document' | 'picture' | 'web-page' | 'unknown';

export type Refusal =
  | { kind: 'empty' }
  | { kind: 'too-big'; limit: number }
  | { kind: 'too-many-cards'; limit: number }
  | { kind: 'not-text'; looksLike: FileKind }
  | { kind: 'unknown-encoding' }
  | { kind: 'cut-off'; line: number; column: number }
  | { kind: 'broken-json'; line: number; column: number }
  | { kind: 'too-deep' }
  | { kind: 'newer-version' }
  | { kind: 'open-quote'; row: number }
  | { kind: 'unclear-columns' }
  | { kind: 'unclear-heading'; line: number; word: string }
  | { kind: 'needs-pile'; count: number; samples: string[] }
  | { kind: 'no-cards'; format: Format }
  | { kind: 'all-skipped'; count: number; first: Skipped };
