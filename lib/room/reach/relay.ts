import { PUBLIC_RELAY } from '../../link/servers.ts';
import { type ConnectionState, isLinked, isSearching } from '../connection/state.ts';
import type { Environment } from '../environment.ts';
import { dependsOnRelay, type RoomRecord } from '../view.ts';

/**
 * The relay that this member may use: the room's, or its own if it does not know the room's. A host cannot send
 * anybody to a server that they have not agreed to, but for the public relay, of which every member is told.
 */
export function relayFor(
  room: Pick<RoomRecord, 'relay'> | undefined,
  { relay }: Environment,
): string | undefined {
  const url = room?.relay === undefined ? relay?.own : room.relay;
  return relay && (url === relay.own || url === PUBLIC_RELAY) ? url : undefined;
}

/**
 * Whether a member has to be at the relay now, or nothing if it should stay as it is. One that is connected directly
 * is there only while somebody who depends on the relay might have to call it.
 */
export function needsRelay(state: ConnectionState, room: RoomRecord | undefined): boolean | undefined {
  if ((isLinked(state) && state.hosting) || (isSearching(state) && state.search.needsRelay)) return true;
  if (room && dependsOnRelay(room)) return true;
  return state.is === 'connected' ? false : undefined;
}

/**
 * An id at the relay: a room's door, or a member's address there. Anybody who knows one can answer at it, so each
 * hangs on the code, and a change of code shuts out whoever was removed.
 */
export async function relayIdOf({ relay }: Environment, code: string, address = ''): Promise<string> {
  return `${await relay?.doorFor(code)}${address}`;
}
