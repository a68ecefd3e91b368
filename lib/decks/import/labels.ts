import { PILES, type Pile } from '../card.ts';

/** What a column's header or a key says of the values under it. */
export interface Label {
  kind: 'title' | 'note' | 'pile' | 'picks' | 'other';
  pile?: Pile;
  /** Among titles, a lower rank is a surer word: "title" beats "text". */
  rank?: number;
}

const list = (words: string): string[] => words.split(' ');

// Other games' answers are played as red cards are, and their prompts as green ones.
const PILE_WORDS: Record<Pile, string[]> = {
  red: list('red noun white answer response thing rot rote rouge rojo roja rood rosso substantiv sustantivo'),
  green: list(
    'green adjective adj describing descriptive black question prompt call grun grune vert verte verde groen adjektiv adjectif adjetivo',
  ),
};
const TITLES = list(
  'title titel titre titulo titolo word wort mot palabra term begriff name nom nombre naam label phrase front text content item entry value',
);
const CARDS = list('card karte carte carta');
const NOTES = list(
  'note quip description desc definition flavor flavour synonym subtitle caption joke detail meaning tagline blurb back extra beschreibung notiz descripcion nota omschrijving',
);
const KINDS = list('type kind color colour category side suit typ art farbe couleur tipo');
const PICKS = list('pick blank');
const OTHERS = list(
  'set pack id no number expansion edition author source timestamp email tag picture image',
);
const FILLERS = [...CARDS, ...list('apple pile deck list idea the my our of or and karten')];
const VOCABULARY = new Set(
  [PILE_WORDS.red, PILE_WORDS.green, TITLES, NOTES, KINDS, PICKS, OTHERS, FILLERS].flat(),
);

/** The pile that a label names and says nothing more of, as "RED", "Nouns:" and "whiteCards" do. */
export function pileNamed(label: string): Pile | undefined {
  const words = knownWords(label)?.filter((word) => word !== 'word' && !FILLERS.includes(word));
  return PILES.find((pile) => words?.length && words.every((word) => PILE_WORDS[pile].includes(word)));
}

/** As `pileNamed`, for a cell that holds nothing but piles, where an initial is enough. */
export function pileValue(value: string): Pile | undefined {
  const short = value.trim().toLowerCase();
  return PILES.find((pile) => short === pile || short === pile[0]) ?? pileNamed(value);
}

/** The one pile that comes up among other words, as in "Office: red cards", or loosely as in "party-red". */
export function pileMentioned(text: string, loosely = false): Pile | undefined {
  const words = wordsOf(text.slice(0, 200).replace(/(red|green|white|black)(card|apple)/gi, '$1 $2'));
  const enough = list(loosely ? 'noun adjective red green answer question prompt' : 'noun adjective');
  const isMention = (word: string, at: number): boolean =>
    enough.includes(word) || ['card', 'apple', 'pile'].includes(words[at + 1] ?? '');
  const [pile, second] = PILES.filter((pile) =>
    words.some((word, at) => PILE_WORDS[pile].includes(word) && isMention(word, at)),
  );
  // "Red and green cards" names neither.
  return second || PILES.every((pile) => words.includes(pile)) ? undefined : (pile ?? pileNamed(text));
}

export function labelOf(text: string): Label | undefined {
  const words = knownWords(text) ?? [];
  const has = (group: string[]): boolean => words.some((word) => group.includes(word));
  const [pile, secondPile] = PILES.filter((each) => has(PILE_WORDS[each]));

  if (has(OTHERS)) return { kind: 'other' };
  if (has(PICKS)) return { kind: 'picks' };
  if (secondPile || (!pile && has(KINDS))) return { kind: 'pile' };
  if (has(NOTES)) return { kind: 'note', pile: pile ?? (has(['synonym']) ? 'green' : undefined) };
  if (pile) return { kind: 'title', pile, rank: -1 };
  if (has(['pile'])) return { kind: 'pile' };
  if (has(['deck'])) return { kind: 'other' };
  const rank = [...TITLES, ...CARDS].findIndex((word) => words.includes(word));
  return rank < 0 ? undefined : { kind: 'title', rank };
}

/** The label's words, if it has no others than ours. */
function knownWords(label: string): string[] | undefined {
  const words = label.length > 60 ? undefined : wordsOf(label);
  if (words?.every((word) => VOCABULARY.has(word))) return words;
  // An aside is free, however long: "Note (optional)".
  const aside = label.slice(0, 60).search(/[(（]/);
  return aside > 0 ? knownWords(label.slice(0, aside)) : undefined;
}

/** Lower-case, singular and unaccented, with camelCase taken apart. */
function wordsOf(text: string): string[] {
  const plain = /^[ -~]*$/.test(text) ? text : text.normalize('NFKD').replace(/\p{M}/gu, '');
  const spaced = plain.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  return (spaced.match(/\p{L}+/gu) ?? []).map((word) => (word.endsWith('s') ? word.slice(0, -1) : word));
}
