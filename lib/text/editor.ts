import { LIMITS } from '../core/limits.ts';
import type { Pile } from '../decks/card.ts';
import { count, figure, isolated } from './grammar.ts';

export const title = 'My decks';
export const list = 'Decks';
export const newDeck = 'New deck';
export const untitled = 'Our in-jokes';
export const empty =
  'Make a deck of your group’s in-jokes, or drop a file of cards anywhere on this page. Then tick it under “Decks” in the lobby.';
export const name = 'Deck name';
export const nameMissing = 'A deck needs a name.';
export const search = 'Search the cards';
export const piles: Record<Pile, string> = { red: 'Red cards', green: 'Green cards' };
export const noCards = 'None yet.';
export const noMatch = 'None that match.';
export const showMore = (left: number): string => `Show more (${figure(left)} left)`;
export const titleOf = (title: string): string => `Title of ${title}`;
export const noteOf = (title: string): string => `Note of ${title}`;
export const deleteCard = (title: string): string => `Delete ${title}`;
export const deleteDeck = 'Delete deck';
export const deleted = (what: string): string => `Deleted ${isolated(what)}.`;
export const undo = 'Undo';
export const exportJson = 'Export JSON';
export const exportCsv = 'Export CSV';
export const faults = {
  repeated: 'That pile already has a card with this title.',
  full: `A deck holds up to ${figure(LIMITS.deckCards)} cards.`,
};

export const importCards = 'Import';
export const chooseFile = 'Choose a file';
export const importNote =
  'A typed list, a spreadsheet saved as CSV, or a deck from another card game. You can also drop it anywhere on this page.';
export const pasteHere = 'Or paste cards here';
export const readPasted = 'Read these cards';
export const dropHere = 'Drop it to see what’s in it';
export const oneFile = 'Drop one file at a time.';
export const reading = 'Reading…';
export const unreadable = 'That file couldn’t be opened. If it is a folder, drop a file from inside it.';
export const preview = 'Preview';
export const whichPile = (cards: number): string => `Which pile do these ${count(cards, 'card')} belong in?`;
export const swap = 'Swap red and green';
export const andMore = (cards: number): string => `and ${figure(cards)} more`;
export const skipped = (number: number): string => `${figure(number)} skipped`;
export const saveAsNew = 'Save as a new deck';
export const addTo = (deck: string): string => `Add to ${isolated(deck)}`;
export const alreadyThere = (cards: number): string =>
  `${count(cards, 'card')} left out, being in that pile already.`;
