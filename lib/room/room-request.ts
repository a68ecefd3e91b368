import type { ObjectEntries } from 'valibot';
import type { NoFields, ValuesOf } from '../core/tagged.ts';
import type { Dealer } from './host/dealer.ts';
import type { Refusal } from './refusal.ts';
import { type Member, type View, youHost } from './view.ts';

/**
 * What a `Move` is to the game, this is to the room around it. Each is a file in `requests/`. It changes only the
 * dealer's state: the host then brings links and doors into line with that.
 */
export interface RoomRequest<Fields extends ObjectEntries = NoFields> {
  fields?: Fields;
  by: 'member' | 'host';
  /** Void once the round that the person was looking at is over. */
  inOneRound?: true;
  /** Why no such request may be made now. */
  when?(view: View): Refusal | undefined;
  /** Why this very one may not. */
  check?(view: View, fields: ValuesOf<Fields>): Refusal | undefined;
  /** The same, for what no view shows: the words on the cards. Only the host can ask this. */
  checkDecks?(dealer: Dealer, fields: ValuesOf<Fields>): Refusal | undefined;
  apply(dealer: Dealer, fields: ValuesOf<Fields>, by: Member): void;
}

/** Only for its types: the guards and the effect learn the fields. */
export function roomRequest<Fields extends ObjectEntries = NoFields>(
  definition: RoomRequest<Fields>,
): RoomRequest<Fields> {
  return definition;
}

export function onlyInLobby({ game }: View): Refusal | undefined {
  return game ? 'not-now' : undefined;
}

export function onlyInGame({ game }: View): Refusal | undefined {
  return game ? undefined : 'not-now';
}

export function whileWritingIsOpen(view: View): Refusal | undefined {
  return youHost(view.room) || view.room.policy.openDeck ? onlyInLobby(view) : 'deck-closed';
}
