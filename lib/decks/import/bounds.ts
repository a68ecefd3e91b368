import { LIMITS } from '../../core/limits.ts';
import { longerThan, plainText } from '../../core/plain-text.ts';
import type { Refusal } from './result.ts';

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
