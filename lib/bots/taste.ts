import type { Card } from '../decks/card.ts';

/** How well a red card fits a green: about -1 (its opposite), 0 (unrelated or unknown), 1 (plainly fits). */
export type Taste = (red: Card, green: Card) => number;

function words({ title, note }: Card): string[] {
  return `${title} ${note}`.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
}

/** `data` is the parsed tastes.json. Without usable data, only the words that two cards share count. */
export function tasteFrom(_data: unknown): Taste {
  return (red, green) => (words(red).some((word) => words(green).includes(word)) ? 0.2 : 0);
}
