import { LIMITS } from '../core/limits.ts';
import { plainText } from '../core/plain-text.ts';
import { type Box, boxAfter, sameBox, type TextFault, textFault } from './boxes.ts';
import {
  type Card,
  cardCount,
  type Deck,
  otherPile,
  PILES,
  type Pile,
  titleKey,
  withPicture,
} from './card.ts';
import { deckText } from './deck.ts';

// Changes to a deck, as small data that still makes sense after another tab has changed other cards.
// None leaves a title twice in one pile, or a deck past its limits.

/** Without a place, a card goes on top of its pile. */
export interface Placed {
  pile: Pile;
  card: Card;
  place?: number;
}

/** Adding leaves out the titles that a pile has already. */
export interface CardsEdit {
  kind: 'add' | 'remove';
  cards: Placed[];
}

/** Without a picture, the card goes back to the suggested one. */
export interface PictureEdit {
  kind: 'picture';
  pile: Pile;
  title: string;
  picture?: string;
}

/** From this pile to the other, and on top of that unless it has a place. */
export interface MoveEdit {
  kind: 'move';
  pile: Pile;
  title: string;
  place?: number;
}

export type Edit = CardsEdit | PictureEdit | MoveEdit | { kind: 'write'; box: Box; text: string };

export type EditFault = TextFault | 'repeated' | 'full' | 'too-big' | 'gone';

/** The most that a room of any release carries. */
export const LONGEST_DECK_TEXT = 30_000_000;

/** The same object, if the edit changes nothing. */
export function edited(deck: Deck, edit: Edit): Deck | EditFault {
  if (edit.kind === 'write')
    return textFault(edit.box.part, edit.text) ?? written(deck, edit.box, plainText(edit.text));
  if (edit.kind === 'picture') return pictured(deck, edit);
  if (edit.kind === 'move') return moved(deck, edit);
  return edit.kind === 'add' ? added(deck, edit.cards) : removed(deck, edit.cards);
}

/** Passes over any edit that another tab has made impossible. Of a run of typing, only the end counts. */
export function replayed(deck: Deck, edits: Edit[]): Deck {
  const runs: Edit[] = [];
  for (const edit of edits) {
    const last = runs.at(-1);
    const goesOn =
      edit.kind === 'write' &&
      last?.kind === 'write' &&
      sameBox(edit.box, boxAfter(last.box, last.box, last.text));
    if (goesOn) runs[runs.length - 1] = { ...last, text: edit.text };
    else runs.push(edit);
  }
  return runs.reduce((before, edit) => {
    const after = edited(before, edit);
    return typeof after === 'string' ? before : after;
  }, deck);
}

/** The edit that takes this one back, once it has been made to `deck`. */
export function opposite(deck: Deck, { kind, cards }: CardsEdit): CardsEdit {
  return kind === 'add'
    ? { kind: 'remove', cards: notYetIn(deck, cards) }
    : { kind: 'add', cards: placed(deck).filter(isAmong(cards)) };
}

export function placed(deck: Deck): Placed[] {
  return PILES.flatMap((pile) => deck[pile].map((card, place) => ({ pile, card, place })));
}

export function swapped(deck: Deck): Deck {
  return { ...deck, red: deck.green, green: deck.red };
}

export function namesake(cards: Card[], title: string): Card | undefined {
  const key = titleKey(title);
  return cards.find((card) => titleKey(card.title) === key);
}

function written(deck: Deck, box: Box, text: string): Deck | EditFault {
  if (box.part === 'name') return text === deck.name ? deck : { ...deck, name: text };
  const cards = deck[box.pile];
  const place = cards.findIndex(({ title }) => title === box.title);
  const card = cards[place];
  if (!card) return 'gone';
  if (card[box.part] === text) return deck;
  if (box.part === 'title' && (namesake(cards, text) ?? card) !== card) return 'repeated';
  return { ...deck, [box.pile]: cards.with(place, { ...card, [box.part]: text }) };
}

function pictured(deck: Deck, { pile, title, picture }: PictureEdit): Deck | EditFault {
  const place = deck[pile].findIndex((card) => card.title === title);
  const card = deck[pile][place];
  if (!card) return 'gone';
  return card.picture === picture
    ? deck
    : { ...deck, [pile]: deck[pile].with(place, withPicture(card, picture)) };
}

function moved(deck: Deck, { pile, title, place }: MoveEdit): Deck | EditFault {
  const card = deck[pile].find((one) => one.title === title);
  if (!card) return 'gone';
  const rest = { ...deck, [pile]: deck[pile].filter((one) => one !== card) };
  return added(rest, [{ pile: otherPile(pile), card, place }]);
}

function added(deck: Deck, cards: Placed[]): Deck | EditFault {
  const fresh = notYetIn(deck, cards);
  if (fresh.length === 0) return 'repeated';
  if (cardCount(deck) + fresh.length > LIMITS.deckCards) return 'full';
  const next = { ...deck, red: [...deck.red], green: [...deck.green] };
  for (const { pile, card, place = Infinity } of fresh) next[pile].splice(place, 0, card);
  // Measuring is too slow for every card that is typed, and only imports bring a deck near this size.
  return fresh.length > 1 && deckText(next).length > LONGEST_DECK_TEXT ? 'too-big' : next;
}

function removed(deck: Deck, cards: Placed[]): Deck | EditFault {
  const isDoomed = isAmong(cards);
  const rest = (pile: Pile): Card[] => deck[pile].filter((card) => !isDoomed({ pile, card }));
  const next = { ...deck, red: rest('red'), green: rest('green') };
  return cardCount(next) < cardCount(deck) ? next : 'gone';
}

function notYetIn(deck: Deck, cards: Placed[]): Placed[] {
  const keysOf = (pile: Pile): Set<string> => new Set(deck[pile].map(({ title }) => titleKey(title)));
  const keys = { red: keysOf('red'), green: keysOf('green') };
  return cards.filter(({ pile, card }) => !keys[pile].has(titleKey(card.title)));
}

function isAmong(cards: Placed[]): (one: Placed) => boolean {
  const titles = { red: new Set<string>(), green: new Set<string>() };
  for (const { pile, card } of cards) titles[pile].add(card.title);
  return ({ pile, card }) => titles[pile].has(card.title);
}
