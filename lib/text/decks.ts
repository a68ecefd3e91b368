import type { Pile } from '../decks/card.ts';
import type { Pack } from '../decks/packs.ts';
import { count } from './grammar.ts';

export const packs: Record<Pack, { name: string; line: string }> = {
  family: { name: 'Family', line: 'For anyone from eight up.' },
  party: { name: 'Party', line: 'Grown-up life, with some cheek.' },
  work: { name: 'Work', line: 'Nothing to embarrass a colleague.' },
  food: { name: 'Food', line: 'From the fridge to the feast.' },
  travel: { name: 'Travel', line: 'Wonders, and lost luggage.' },
  science: { name: 'Science', line: 'Atoms, planets and lab coats.' },
  history: { name: 'History', line: 'The long dead and their bright ideas.' },
  stories: { name: 'Stories', line: 'Myths, fairy tales and plot twists.' },
};

export const size = ({ red, green }: Record<Pile, number>): string =>
  `${count(red, 'red card')}, ${count(green, 'green card')}`;
export const builtIn = 'Packs';
export const own = 'Your decks';
export const onTable = 'On the table';
export const inherited = 'On the table, but not among your decks.';
export const edit = 'Make or import a deck';
export const roomCards = 'Cards added in this room';
export const keep = 'Keep a copy';
export const openDeck = { name: 'Guests may add cards', line: 'In the lobby, for this room only.' };
export const addCard = 'Add a card for this room';
export const added = 'Added to the pile.';

export const pile = 'Pile';
export const piles: Record<Pile, string> = { red: 'Red: a thing', green: 'Green: a describing word' };
export const title = 'Title';
export const note: Record<Pile, string> = { red: 'Quip (optional)', green: 'Synonyms (optional)' };
export const add = 'Add card';
export const titleMissing = 'A card needs a title.';
