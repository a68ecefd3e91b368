import type { Line, Review } from '../../../lib/decks/import/result.ts';

export const PAGE_LINES = 40;

/** A review whose lines are pages of JSON. Handing over 50,000 objects would stall the page, and text does not. */
export interface PagedReview extends Omit<Review, 'lines'> {
  pages: string[];
  lineCount: number;
  /** The line that could be a heading or a card. */
  unclear?: Line;
}

export function paged({ lines, ...review }: Review): PagedReview {
  const pages = Array.from({ length: Math.ceil(lines.length / PAGE_LINES) }, (_, at) =>
    JSON.stringify(lines.slice(at * PAGE_LINES, (at + 1) * PAGE_LINES)),
  );
  return { ...review, pages, lineCount: lines.length, unclear: lines.find(({ is }) => is === 'unclear') };
}

export function linesOn(page = '[]'): Line[] {
  return JSON.parse(page);
}
