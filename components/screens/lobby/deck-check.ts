import { sizeOf } from '../../../lib/decks/card.ts';
import type { DeckChoice } from '../../../lib/decks/packs.ts';
import type { Refusal } from '../../../lib/room/refusal.ts';
import { cardsMissing } from '../../../lib/room/start-check.ts';
import { choicesIn } from '../../../lib/room/view.ts';
import { refusalNow } from '../../state/allowed.ts';
import { snapshot } from '../../state/client.ts';
import { ownDecks } from '../../state/own-decks.ts';

/** Why these decks are sure to be refused. Only the host's client has every deck, so it may refuse more. */
export function refusalOfDecks(decks: DeckChoice[]): Refusal | undefined {
  return refusalNow('setDecks') ?? (leaveTooFew(decks) ? 'too-few-cards' : undefined);
}

function leaveTooFew(decks: DeckChoice[]): boolean {
  const { view, written } = snapshot.value;
  if (!view?.game || decks.length >= choicesIn(view.room.decks).length) return false;
  const { room, game } = view;
  // The most that there could be: any of the room's own cards may be of either colour.
  const most = { red: written.count + room.members.length, green: written.count };
  for (const { kind, id } of decks) {
    const own = kind === 'own' && ownDecks.value.find((one) => one.id === id);
    if (!own) return false;
    const { red, green } = sizeOf(own.deck);
    most.red += red;
    most.green += green;
  }
  const seats = game.seats.filter(({ presence }) => presence === 'present').length;
  const { red, green } = cardsMissing(room.rules, seats, most);
  return red + green > 0;
}
