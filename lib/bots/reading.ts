import type { Card } from '../decks/card.ts';
import { halves, inflections, keyOf, roots, significantWords, type Term, termsOf } from './english.ts';
import { indexed, type Row } from './indexed.ts';
import type { Labels, Sense, Traits } from './labels.ts';
import { averaged, ranked, scaled, strongest, type Weights } from './weights.ts';

/** What the words of a card say about it. */
export interface Reader {
  /** The traits that a red card has. */
  red(card: Card): Weights;
  /** The traits that a green card asks for, and below 0 those that it opposes. */
  green(card: Card): Weights;
}

/** Against 1 for a title's head noun. An adjective overrules it, so that "Cold soup" is not hot. */
const TRUST = { adjective: 1.1, otherNoun: 0.75, partOfName: 0.5, note: 0.7, guess: 0.7, nounAsGreen: 0.5 };
/** Against 1 for an adjective's first meaning. */
const FURTHER_MEANING = 0.5;
/** A shorter noun at the end of a word may be there by chance, as "pet" is in "trumpet". */
const NO_ACCIDENT = 5;
const NEGATION = /^(?:un|non|dis|in|im)(.{4,})$|^(.{3,})less$/;

type Lookup = (key: string) => Weights | undefined;

export function readerOf(labels: Labels): Reader {
  const { reds, greens } = labels;
  const common = indexed([
    ...[...labels.nouns].map(([noun, traits]): Row<Traits> => [[keyOf(noun)], traits]),
    ...[...labels.examples].map(([trait, nouns]): Row<Traits> => [nouns.map(keyOf), [trait]]),
  ]);
  const titles = indexed([...reds].map(([title, traits]) => [[keyOf(title)], traits]));
  const inTitles = indexed([...reds].map(([title, traits]) => [significantWords(title), traits]));
  const adjectives = indexed([
    ...[...labels.adjectives].map(([word, sense]): Row<Sense> => [[keyOf(word)], sense]),
    ...[...greens].map(([key, { opposes }]): Row<Sense> => [[keyOf(key)], { means: [key], opposes }]),
  ]);
  const synonyms = indexed([...greens].map(([key, label]) => [label.synonyms.map(keyOf), key]));

  const listedNoun = (key: string): Weights | undefined => {
    const found = inflections(key).flatMap((form) => [
      ...(common.get(form) ?? []),
      ...(titles.get(form) ?? []),
    ]);
    return found.length > 0 ? strongest(found.map((traits) => ranked(traits))) : undefined;
  };
  const adjective: Lookup = (key) => {
    const senses = adjectives.get(key)?.map(weightsOf) ?? [];
    const alike = (synonyms.get(key) ?? []).map((green) =>
      ranked([green], senses.length > 0 ? FURTHER_MEANING : 1),
    );
    return senses.length + alike.length > 0 ? strongest([...senses, ...alike]) : undefined;
  };
  const borrowed: Lookup = (key) => {
    const found = inflections(key).flatMap((form) => inTitles.get(form) ?? []);
    return found.length > 0 ? averaged(found.map((traits) => ranked(traits))) : undefined;
  };
  const compound: Lookup = (key) => {
    for (const [start, end] of halves(key)) {
      const [other, head] = [listedNoun(start) ?? adjective(start), listedNoun(end)];
      if (head && other) return strongest([head, scaled(other, TRUST.otherNoun)]);
      if (head && end.length >= NO_ACCIDENT) return head;
    }
    return undefined;
  };
  const opposite: Lookup = (key) => {
    const [, prefixed, suffixed] = NEGATION.exec(key) ?? [];
    const positive = prefixed ?? (suffixed && `${suffixed}ful`);
    return positive ? times(-1, adjective(positive)) : undefined;
  };
  const guess: Lookup = (key) =>
    times(TRUST.guess, borrowed(key) ?? byRoot(listedNoun, key) ?? byRoot(adjective, key) ?? compound(key));

  function thing({ key, head }: Term): Weights | undefined {
    const asNoun = (): Weights | undefined => times(head ? 1 : TRUST.otherNoun, listedNoun(key));
    const asAdjective = (): Weights | undefined => times(TRUST.adjective, adjective(key));
    const known = head ? (asNoun() ?? asAdjective()) : (asAdjective() ?? asNoun());
    return known ?? times(head ? 1 : TRUST.otherNoun, guess(key));
  }

  function quality({ key }: Term): Weights | undefined {
    return (
      adjective(key) ??
      opposite(key) ??
      byRoot(adjective, key) ??
      times(TRUST.nounAsGreen, listedNoun(key) ?? byRoot(listedNoun, key))
    );
  }

  const isKnown = (key: string): boolean => common.has(key) || adjectives.has(key) || synonyms.has(key);
  const read = (text: string, meaning: (term: Term) => Weights | undefined): Weights =>
    strongest(termsOf(text, isKnown).flatMap((term) => times(term.negated ? -1 : 1, meaning(term)) ?? []));
  // A note is often a quip, whose nouns lead astray.
  const readNote = (note: string): Weights =>
    scaled(
      read(note, ({ key }) => adjective(key)),
      TRUST.note,
    );

  return {
    red({ title, note }) {
      const whole = listedNoun(keyOf(title));
      const byWords = read(title, thing);
      const said = strongest([whole ?? byWords, scaled(byWords, TRUST.partOfName), readNote(note)]);
      // An opposite has by now cancelled what it contradicts.
      return new Map([...said].filter(([, weight]) => weight > 0));
    },
    green: ({ title, note }) => strongest([adjective(keyOf(title)) ?? read(title, quality), readNote(note)]),
  };
}

function weightsOf({ means, opposes }: Sense): Weights {
  return new Map([
    ...means.map((trait, place) => [trait, place === 0 ? 1 : FURTHER_MEANING] as const),
    ...ranked(opposes, -1),
  ]);
}

function byRoot(lookup: Lookup, word: string): Weights | undefined {
  return roots(word).map(lookup).find(Boolean);
}

function times(scale: number, weights: Weights | undefined): Weights | undefined {
  return weights && scaled(weights, scale);
}
