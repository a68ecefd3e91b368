import type { Traits } from './labels.ts';

/** How much of each trait a card has, or what each is worth to it. Negative for an opposite. */
export type Weights = Map<string, number>;

/** The first of a list counts in full, and the sixth counts half. */
export function ranked(traits: Traits, scale = 1): Weights {
  return new Map(traits.map((trait, place) => [trait, (scale * 5) / (5 + place)]));
}

export function scaled(weights: Weights, scale: number): Weights {
  return new Map([...weights].map(([trait, weight]) => [trait, weight * scale]));
}

export function summed(all: Weights[]): Weights {
  return merged(all, (one, other) => one + other);
}

export function averaged(all: Weights[]): Weights {
  return scaled(summed(all), 1 / all.length);
}

/** Each trait at its strongest, so that saying a thing twice does not make it truer. */
export function strongest(all: Weights[]): Weights {
  return merged(all, (one, other) => (Math.abs(other) > Math.abs(one) ? other : one));
}

function merged(all: Weights[], merge: (one: number, other: number) => number): Weights {
  const result: Weights = new Map();
  for (const weights of all) {
    for (const [trait, weight] of weights) result.set(trait, merge(result.get(trait) ?? 0, weight));
  }
  return result;
}
