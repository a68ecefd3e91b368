import { backOffMs, sleep } from '../../core/clock.ts';
import type { Link } from '../../link/link.ts';
import type { Endpoint } from '../reach/endpoint.ts';
import type { Endpoints } from '../reach/endpoints.ts';
import { relayIdOf } from '../reach/relay.ts';
import type { Dealer } from './dealer.ts';
import type { Door } from './door.ts';
import type { FormerDoors } from './former-doors.ts';

const PAUSE_MS = { first: 1_000, longest: 20_000 };
/** A host finds itself at the relay, so there it looks for the present code only at first. */
const RELAY_ROUNDS = 6;

interface GroupSearchOptions {
  dealer: Dealer;
  door: Door;
  formerDoors: FormerDoors;
  endpoints: Endpoints;
  meet(link: Link, code: string): Promise<void>;
}

/**
 * Any of a group's people may have opened the room too, though nobody is missing from this evening, and perhaps under an
 * earlier code. Of two hosts, the one at the later door finds the other.
 */
export async function searchForGroup(options: GroupSearchOptions, signal: AbortSignal): Promise<void> {
  const { dealer, door, formerDoors, endpoints, meet } = options;
  const { env, room } = dealer;
  const probe = async (endpoint: Endpoint | undefined, id: string, code: string): Promise<void> => {
    const link = await endpoint?.dial(id, signal);
    if (typeof link === 'object') await meet(link, code);
  };
  for (let rounds = 0; !signal.aborted; rounds++) {
    await sleep(env.clock, backOffMs(rounds, PAUSE_MS.longest, env.chance(), PAUSE_MS.first), signal);
    // While somebody is missing, the search for rivals covers the present code.
    const isWhole = room.members.every(({ status }) => status === 'here');
    const doors = [...(isWhole ? [[room.code, door] as const] : []), ...formerDoors.doors];
    await Promise.all(
      doors.flatMap(([code, { others }]) => {
        if (endpoints.relay && (rounds < RELAY_ROUNDS || code !== room.code))
          void relayIdOf(env, code).then((id) => probe(endpoints.relay, id, code));
        return others.earlier.map((id) => probe(endpoints.broker, id, code));
      }),
    );
  }
}
