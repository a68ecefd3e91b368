import { titleKey } from '../../decks/card.ts';
import type { Typed } from '../../decks/typed.ts';

/** A play as people read it. */
export interface Recalled extends Typed {
  id: string;
  prompts: string[];
  title: string;
  cheers: number;
  /** Missing for a bot's, and for one that did not win. */
  by?: string;
}

export interface Evening {
  id: string;
  /** By its opener's clock. */
  at: number;
  /** Its winning plays, the latest first. */
  wins: Recalled[];
}

const EVERY_ROUNDS = 5;
const FIRST_ROUND = 2;

/**
 * What a round calls to mind: the last win for its own prompt, or now and then one of the last evening's, the best loved
 * first. It goes only by what everybody sees, so it says nothing of any hand. The latest evening is first in `earlier`.
 */
export function callbackIn(
  earlier: Evening[],
  round: { match: number; number: number; prompts: string[] },
): Recalled | undefined {
  const keyOf = (prompts: string[]): string => JSON.stringify(prompts.map(titleKey));
  const again = earlier
    .flatMap(({ wins }) => wins)
    .find(({ prompts }) => keyOf(prompts) === keyOf(round.prompts));
  if (again || round.number % EVERY_ROUNDS !== FIRST_ROUND) return again;
  const wins = earlier[0]?.wins.toSorted((a, b) => b.cheers - a.cheers) ?? [];
  // A game has about three, so the next goes on from there.
  return wins[(3 * (round.match - 1) + Math.floor(round.number / EVERY_ROUNDS)) % wins.length];
}
