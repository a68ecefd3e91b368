import { LIMITS } from '../../core/limits.ts';
import { type Card, cardKey, PILES, type Pile, pilesFor, type Titled } from '../../decks/card.ts';
import { idOf } from '../../decks/library.ts';
import { faceOf, SYMBOLS } from '../../decks/symbols.ts';
import { type Game, SIDES } from '../../game/state.ts';
import {
  blankCardsIn,
  isWritten,
  markOf,
  NO_CARDS,
  type RoomCard,
  roomCardsIn,
  roomDeckOf,
  THE_ROOM,
} from '../decks/room-cards.ts';
import { type EntryOf, tagOf } from '../group/entries.ts';
import { isAround, isRoomDeck } from '../view.ts';
import type { Dealer } from './dealer.ts';

// A card's id is its place in the decks, so the room's deck changes only in the lobby.

export function roomCards({ room, decks }: Dealer): RoomCard[] {
  return roomCardsIn(room, roomDeckOf(room, decks));
}

export function setRoomCards({ room, decks }: Dealer, cards: RoomCard[]): void {
  const inPile = (wanted: Pile): Card[] => cards.flatMap(({ pile, card }) => (pile === wanted ? card : []));
  const deck = { ...NO_CARDS, red: inPile('red'), green: inPile('green') };
  const refs = cards.length > 0 ? [decks.put(deck, { kind: 'room', id: '' })] : [];
  room.decks = [...room.decks.filter((ref) => !isRoomDeck(ref)), ...refs];
  room.authors = Object.fromEntries(
    cards.flatMap(({ pile, card, by }) => (by === undefined ? [] : [[markOf(pile, card.title), by]])),
  );
}

export function isCalled({ pile, title }: Titled): (one: RoomCard) => boolean {
  return (one) => cardKey(one.pile, one.card.title) === cardKey(pile, title);
}

/** Whether any deck on the table has this title. */
export function isTaken({ library }: Dealer, pile: Pile, title: string): boolean {
  return idOf(library[pile], title) !== undefined;
}

/** The room's cards, but for those that were struck in this game. */
export function cardsInPlay(dealer: Dealer, game = dealer.game): RoomCard[] {
  if (!game) return roomCards(dealer);
  const piles = pilesFor(game.rules);
  const struck = SIDES.flatMap((side) =>
    game[side].struck.map((id) =>
      isCalled({ pile: piles[side], title: dealer.library[piles[side]][id]?.title ?? '' }),
    ),
  );
  return roomCards(dealer).filter((one) => !struck.some((isIt) => isIt(one)));
}

/** As a game is put away. */
export function dropStruck(dealer: Dealer, game: Game): void {
  const rest = cardsInPlay(dealer, game);
  if (rest.length < roomCards(dealer).length) setRoomCards(dealer, rest);
}

/** In a group's lobby: its cards are those that are remembered. Any that are there keep their places, and the rest wait for space. */
export function restoreCards(dealer: Dealer, remembered: EntryOf<'card'>[]): void {
  const before = roomCards(dealer);
  const places = new Map(before.map(({ pile, card }, place) => [cardKey(pile, card.title), place]));
  const placeOf = ({ pile, card }: RoomCard): number => places.get(cardKey(pile, card.title)) ?? places.size;
  const authors = new Map(dealer.room.members.map(({ id, key }) => [tagOf(key), id]));
  const written = remembered
    .flatMap(({ face, by = '' }) => (face ? { ...face, by: authors.get(by) } : []))
    .sort((a, b) => placeOf(a) - placeOf(b))
    .slice(0, LIMITS.roomCards);
  setRoomCards(dealer, distinct([...written, ...before.filter((one) => !isWritten(one))]));
}

/** In the lobby: takes in the last games' blanks, and keeps the names up with who is playing. */
export function tendRoomDeck(dealer: Dealer): void {
  const { room, game, decks } = dealer;
  const hasNames = room.policy.nameCards || Object.values(room.authors).includes(THE_ROOM);
  if (game || (!hasNames && room.blanks.length === 0)) return;
  const deck = roomDeckOf(room, decks);
  if (!deck) return;
  const before = roomCardsIn(room, deck);
  const written = distinct([...before.filter(isWritten), ...blankCardsIn(room)]).slice(0, LIMITS.roomCards);
  const all = distinct([...written, ...nameCards(dealer)]);
  const after = PILES.flatMap((pile) => all.filter((one) => one.pile === pile));
  room.blanks = [];
  if (JSON.stringify(after) !== JSON.stringify(before)) setRoomCards(dealer, after);
}

function nameCards({ room }: Dealer): RoomCard[] {
  return room.members
    .filter((member) => room.policy.nameCards && isAround(member) && !member.watching)
    .map(({ name, avatar }) => ({
      pile: 'red',
      card: { title: name, note: '', picture: SYMBOLS[faceOf(avatar)] },
      by: THE_ROOM,
    }));
}

function distinct(cards: RoomCard[]): RoomCard[] {
  const seen = new Set<string>();
  return cards.filter(({ pile, card }) => {
    const key = cardKey(pile, card.title);
    return !seen.has(key) && seen.add(key);
  });
}
