import { titleKey } from '../decks/card.ts';

/** Strongest first. A trait is a green card's key, a topic such as "animal", or one that the word list declares. */
export type Traits = string[];

interface GreenLabel {
  favours: Traits;
  opposes: Traits;
  synonyms: string[];
}

export interface Sense {
  means: Traits;
  opposes: Traits;
}

/** Maps throughout, because a card may be called "constructor". */
export interface Labels {
  /** The built-in cards, by `titleKey`. */
  reds: Map<string, Traits>;
  greens: Map<string, GreenLabel>;
  /** The common words, as the list spells them. */
  nouns: Map<string, Traits>;
  adjectives: Map<string, Sense>;
  /** By trait, the nouns that are known for it, whatever else they are. */
  examples: Map<string, string[]>;
}

/** Reads the parsed tastes.json and common-words.json. Whatever is unusable is left out. */
export function labelsFrom(tastes: unknown, words: unknown): Labels {
  const cards = contents(tastes, 'windfall-tastes');
  const common = contents(words, 'windfall-words');
  return {
    reds: new Map(entries(cards.red).map(([title, label]) => [titleKey(title), listed(label)])),
    greens: new Map(entries(cards.green).map(([title, label]) => [titleKey(title), greenLabel(label)])),
    nouns: new Map(
      entries(common.nouns).flatMap(([shared, group]) =>
        eachWord(group, (traits) => [...traits, ...listed(shared)]),
      ),
    ),
    adjectives: new Map(eachWord(common.adjectives, senseOf)),
    examples: new Map(entries(common.examples).map(([trait, nouns]) => [trait, listed(nouns)])),
  };
}

function greenLabel(label: unknown): GreenLabel {
  const { favours, opposes, synonyms } = fields(label);
  return { favours: listed(favours), opposes: listed(opposes), synonyms: listed(synonyms) };
}

function senseOf(traits: Traits): Sense {
  return {
    means: traits.filter((trait) => !trait.startsWith('-')),
    opposes: traits.filter((trait) => trait.startsWith('-')).map((trait) => trait.slice(1)),
  };
}

/** Several words share a line, and its one value. */
function eachWord<T>(lines: unknown, read: (traits: Traits) => T): [string, T][] {
  return entries(lines).flatMap(([words, label]) => {
    const value = read(listed(label));
    return listed(words).map((word): [string, T] => [word, value]);
  });
}

function contents(data: unknown, format: string): Record<string, unknown> {
  const file = fields(data);
  return file.format === format && file.version === 1 ? file : {};
}

function entries(value: unknown): [string, unknown][] {
  return typeof value === 'object' ? Object.entries(fields(value)) : [];
}

function fields(value: unknown): Record<string, unknown> {
  return Object(value);
}

function listed(value: unknown): string[] {
  return typeof value === 'string' ? value.split(' ').filter(Boolean) : [];
}
