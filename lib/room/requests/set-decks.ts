import { presentSeats } from '../../game/seats.ts';
import { forTheGame, forTheLobby } from '../decks/deck-changes.ts';
import { countCards } from '../host/card-supply.ts';
import { changeDecksInGame } from '../host/restocking.ts';
import { roomRequest } from '../room-request.ts';
import { cardsMissing } from '../start-check.ts';
import { type DeckRef, isRoomDeck, type View } from '../view.ts';
import { deckRefs, fitsRoom } from '../wire/view-schema.ts';

/** The room's own cards stay, whatever else is chosen. */
export const setDecks = roomRequest({
  fields: { decks: deckRefs },
  by: 'host',
  check: (view, { decks }) =>
    fitsRoom(after(view, decks).filter((ref) => !isRoomDeck(ref))) ? undefined : 'deck-full',
  checkDecks(dealer, { decks }) {
    const { game, ownView } = dealer;
    const table = after(ownView, decks);
    if (dealer.decks.missing(table).length > 0) return 'no-such-card';
    if (!game) return undefined;
    const supply = countCards(dealer.dealtFrom(table));
    const { red, green } = cardsMissing(game.wanted, presentSeats(game).length, supply);
    const shrinks = supply.red < dealer.supply.red || supply.green < dealer.supply.green;
    return shrinks && red + green > 0 ? 'too-few-cards' : undefined;
  },
  apply(dealer, { decks }) {
    const table = after(dealer.ownView, decks);
    if (dealer.game) changeDecksInGame(dealer, table);
    else dealer.room.decks = table;
  },
});

function after({ room, game }: View, chosen: DeckRef[]): DeckRef[] {
  if (game) return forTheGame(room.decks, chosen);
  return forTheLobby([...chosen.filter((ref) => !isRoomDeck(ref)), ...room.decks.filter(isRoomDeck)]);
}
