import { type Card, titleKey } from '../decks/card.ts';

/** How well a red card fits a green: about -1 (its opposite), 0 (unrelated or unknown), 1 (plainly fits). */
export type Taste = (red: Card, green: Card) => number;

/** A red card's traits, strongest first. A trait is a green card's key, or a topic such as "animal". */
type Traits = string[];
/** What each trait is worth to one green card. */
type Liking = Map<string, number>;

/** Against 1 for the green card's own trait. */
const WORTH = { favoured: 0.4, opposed: -0.9, company: 0.7, sharedWord: 0.15 };
/** What an unrelated card's trait earns by chance. Taking it off puts such a card level with an unknown one. */
const CHANCE = 0.018;
const FILLER = /^(the|and|for|with|from|that|your?|too|not|who|out)$/;

/** `data` is the parsed tastes.json. Without usable data, only the words that two cards share count. */
export function tasteFrom(data: unknown, _words?: unknown): Taste {
  const file = fields(data);
  const usable = file.format === 'windfall-tastes' && file.version === 1;
  const { red: redLabels, green: greenLabels } = usable ? file : fields({});

  // Maps throughout, because a card may be called "constructor".
  const reds = new Map<string, Traits>();
  const greens = new Map<string, Liking>();
  const redsByWord = new Map<string, Traits[]>();
  const redsByTrait = new Map<string, Traits[]>();
  const greensByWord = new Map<string, string[]>();

  for (const [title, label] of Object.entries(fields(redLabels))) {
    const traits = listed(label);
    reds.set(titleKey(title), traits);
    fileUnder(redsByWord, stems(title), traits);
    fileUnder(redsByTrait, traits, traits);
  }
  for (const [title, label] of Object.entries(fields(greenLabels))) {
    const key = titleKey(title);
    const { favours, opposes, synonyms } = fields(label);
    greens.set(key, likingOf(key, listed(favours), listed(opposes), redsByTrait.get(key) ?? []));
    fileUnder(greensByWord, stems(`${title} ${listed(synonyms)}`), key);
  }

  // An unlabelled card borrows the labels that its words lead to.
  const wordsOf = remembered(({ title, note }) => stems(`${title} ${note}`));
  const greensNamedBy = (card: Card): string[] =>
    wordsOf(card).flatMap((word) => greensByWord.get(word) ?? []);
  const borrowedTraits = remembered((red) =>
    [greensNamedBy(red), ...stems(red.title).flatMap((word) => redsByWord.get(word) ?? [])].filter(
      (traits) => traits.length > 0,
    ),
  );
  const borrowedLikings = remembered((green) => greensNamedBy(green).flatMap((key) => greens.get(key) ?? []));

  return (red, green) => {
    const traits = reds.get(titleKey(red.title));
    const liking = greens.get(titleKey(green.title));
    if (traits && liking) return Math.tanh(worthOf(traits, liking));

    const likeRed = traits ? [traits] : borrowedTraits(red);
    const likeGreen = liking ? [liking] : borrowedLikings(green);
    let sum = wordsOf(green).filter((word) => wordsOf(red).includes(word)).length * WORTH.sharedWord;
    for (const each of likeRed) {
      for (const other of likeGreen) sum += worthOf(each, other) / likeRed.length / likeGreen.length;
    }
    return Math.tanh(sum);
  };
}

/** Reading a card's words costs far more than scoring it, and a card never changes. */
function remembered<T>(read: (card: Card) => T): (card: Card) => T {
  const known = new WeakMap<Card, T>();
  return (card) => {
    const value = known.get(card) ?? read(card);
    known.set(card, value);
    return value;
  };
}

/** `examples` are the red cards that carry the green's own trait. */
function likingOf(own: string, favours: Traits, opposes: Traits, examples: Traits[]): Liking {
  const liking: Liking = new Map();
  const add = (trait: string, worth: number): Liking => liking.set(trait, (liking.get(trait) ?? 0) + worth);
  // The company that a trait keeps finds the fitting cards whose labels left it out.
  for (const trait of examples.flat()) add(trait, WORTH.company / examples.length);
  for (const [place, trait] of favours.entries()) add(trait, WORTH.favoured * strength(place));
  for (const [place, trait] of opposes.entries()) add(trait, WORTH.opposed * strength(place));
  return liking.set(own, 1);
}

function worthOf(traits: Traits, liking: Liking): number {
  return traits.reduce((sum, trait, place) => sum + ((liking.get(trait) ?? 0) - CHANCE) * strength(place), 0);
}

/** The first of a list counts in full, and the sixth counts half. */
function strength(place: number): number {
  return 5 / (5 + place);
}

/** Significant words, cut so that "Puppy" meets "Puppies" and "scared" meets "Scary". */
function stems(text: string): string[] {
  const words = titleKey(text).match(/\p{L}[\p{L}-]{2,}/gu) ?? [];
  return words
    .filter((word) => !FILLER.test(word))
    .map((word) => word.replace(/(...)(?:ing|ed|i?es|[ey])$|(..[^s])s$/, '$1$2'));
}

function fileUnder<T>(index: Map<string, T[]>, keys: string[], value: T): void {
  for (const key of keys) index.set(key, [...(index.get(key) ?? []), value]);
}

function fields(value: unknown): Record<string, unknown> {
  return Object(value);
}

function listed(value: unknown): string[] {
  return typeof value === 'string' ? value.split(' ') : [];
}
