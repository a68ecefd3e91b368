import { memoized } from '../core/memoize.ts';
import { type Card, titleKey } from '../decks/card.ts';
import { inflections, significantWords } from './english.ts';
import { indexed } from './indexed.ts';
import { type Labels, labelsFrom, type Traits } from './labels.ts';
import { readerOf } from './reading.ts';
import { averaged, ranked, scaled, strongest, summed, type Weights } from './weights.ts';

/** How well a red card fits a green: about -1 (its opposite), 0 (unrelated or unknown), 1 (plainly fits). */
export type Taste = (red: Card, green: Card) => number;

/** Against 1 for the green card's own trait. */
const WORTH = { favoured: 0.4, opposed: -0.9, company: 0.7, sharedWord: 0.15 };
/** What an unrelated card's trait earns by chance. Taking it off puts such a card level with an unknown one. */
const CHANCE = 0.018;

/**
 * Takes the parsed tastes.json and common-words.json.
 * With neither usable, only the words that two cards share count.
 */
export function tasteFrom(tastes: unknown, words?: unknown): Taste {
  const labels = labelsFrom(tastes, words);
  const reader = readerOf(labels);
  const likingFor = memoized(likings(labels), new Map());

  // Reading a card costs far more than scoring it.
  const titleOf = memoized(({ title }: Card) => titleKey(title));
  const labelOf = memoized((red: Card) => ranked(labels.reds.get(titleOf(red)) ?? []));

  // A built-in card's label says all that its note does, and a quip would only mislead.
  const traitsOf = memoized((red: Card) =>
    strongest([labelOf(red), reader.red(labels.reds.has(titleOf(red)) ? { ...red, note: '' } : red)]),
  );
  const likingOf = memoized((green: Card) => {
    const asked = reader.green(labels.greens.has(titleOf(green)) ? { ...green, note: '' } : green);
    return strongest(
      [...asked].map(([trait, weight]) =>
        weight > 0 ? scaled(likingFor(trait), weight) : ranked([trait], -weight * WORTH.opposed),
      ),
    );
  });

  const wordsOf = memoized(({ title, note }: Card) => significantWords(`${title} ${note}`));
  const formsOf = memoized((card: Card) => new Set(wordsOf(card).flatMap(inflections)));

  return (red, green) => {
    const [label, key] = [labelOf(red), titleOf(green)];
    // Two built-in cards were labelled for each other, and the word list only blurs that.
    if (label.size > 0 && labels.greens.has(key)) return Math.tanh(worthOf(label, likingFor(key)));
    const shared = wordsOf(green).filter((word) => formsOf(red).has(word));
    return Math.tanh(worthOf(traitsOf(red), likingOf(green)) + shared.length * WORTH.sharedWord);
  };
}

function worthOf(traits: Weights, liking: Weights): number {
  if (liking.size === 0) return 0;
  let sum = 0;
  for (const [trait, weight] of traits) sum += ((liking.get(trait) ?? 0) - CHANCE) * weight;
  return sum;
}

/** What each trait is worth to somebody who asks for one trait. */
function likings({ reds, nouns, greens }: Labels): (own: string) => Weights {
  const byTrait = (lists: Traits[]): Map<string, Traits[]> =>
    indexed(lists.map((traits) => [traits, traits]));
  const [redsWith, nounsWith] = [byTrait([...reds.values()]), byTrait([...new Set(nouns.values())])];
  return (own) => {
    const { favours = [], opposes = [] } = greens.get(own) ?? {};
    // The company that a trait keeps finds the fitting cards whose labels left it out.
    const company = ((greens.has(own) ? redsWith : nounsWith).get(own) ?? []).map(
      (traits): Weights => new Map(traits.map((trait) => [trait, WORTH.company])),
    );
    const parts = [averaged(company), ranked(favours, WORTH.favoured), ranked(opposes, WORTH.opposed)];
    return summed(parts).set(own, 1);
  };
}
