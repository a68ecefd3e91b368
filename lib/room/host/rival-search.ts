import { backOffMs, sleep } from '../../core/clock.ts';
import type { Link } from '../../link/link.ts';
import type { Endpoint } from '../reach/endpoint.ts';
import type { Endpoints } from '../reach/endpoints.ts';
import { relayIdOf } from '../reach/relay.ts';
import type { Member } from '../view.ts';
import type { Dealer } from './dealer.ts';
import type { Door } from './door.ts';
import type { FormerDoors } from './former-doors.ts';

const PAUSE_MS = { first: 2_000, firstInGroup: 1_000, longest: 20_000 };
/** Of two hosts, the one at the later door finds the other. So later doors are tried at first, and then seldom. */
const LATER_DOORS = { firstRounds: 4, every: 10 };
/** A group's host finds itself at the relay, so there it looks for the present code only at first. */
const RELAY_ROUNDS = 6;

interface RivalSearchOptions {
  dealer: Dealer;
  door: Door;
  formerDoors: FormerDoors;
  /** This member's own, for dialling out. */
  endpoints: Endpoints;
  /** Resolves when the two have said what they have to. `code` is the one that was dialled, if not the room's. */
  meet(link: Link, code?: string): Promise<void>;
}

/** Looks for another host of this room. With no name and nobody missing there can be none, and it dials nobody. */
export class RivalSearch {
  readonly #options: RivalSearchOptions;
  readonly #signal: AbortSignal;
  #rounds = 0;
  #wasReachable = false;
  #looksForGroup = false;

  constructor(options: RivalSearchOptions, signal: AbortSignal) {
    this.#options = options;
    this.#signal = signal;
    if (options.endpoints.state.is !== 'none') void this.#lookForMissing();
  }

  /** A host that has come, or come back, calls each missing member once. One who is looking for it then looks at once. */
  review(): void {
    const { dealer, door, endpoints } = this.#options;
    const isReachable = door.isAtBroker && endpoints.state.broker === 'open';
    if (isReachable && !this.#wasReachable) {
      this.#rounds = 0;
      for (const { address } of this.#missing) if (address) void this.#probe(endpoints.broker, address);
    }
    this.#wasReachable = isReachable;
    if (dealer.room.group && !this.#looksForGroup && endpoints.state.is !== 'none') void this.#lookForGroup();
  }

  /** Those who left count, since they can reopen the room. */
  get #missing(): Member[] {
    return this.#options.dealer.room.members.filter(({ status }) => status !== 'here');
  }

  async #lookForMissing(): Promise<void> {
    const { dealer, door, endpoints } = this.#options;
    const { env, room } = dealer;
    while (!this.#signal.aborted) {
      await this.#pause(this.#rounds, PAUSE_MS.first);
      this.#rounds = this.#missing.length > 0 ? this.#rounds + 1 : 0;
      if (this.#rounds === 0) continue;
      const { earlier, later } = door.others;
      const triesAll = this.#rounds <= LATER_DOORS.firstRounds || this.#rounds % LATER_DOORS.every === 0;
      const probes = [...earlier, ...(triesAll ? later : [])].map((id) => this.#probe(endpoints.broker, id));
      if (endpoints.relay) void relayIdOf(env, room.code).then((id) => this.#probe(endpoints.relay, id));
      await Promise.all(probes);
    }
  }

  /** Any of a group's people may have opened the room too, though nobody is missing, and perhaps under an earlier code. */
  async #lookForGroup(): Promise<void> {
    const { dealer, door, formerDoors, endpoints } = this.#options;
    const { env, room } = dealer;
    this.#looksForGroup = true;
    for (let rounds = 0; !this.#signal.aborted; rounds++) {
      await this.#pause(rounds, PAUSE_MS.firstInGroup);
      // While somebody is missing, the search for them covers the present code.
      const present = this.#missing.length === 0 ? [[room.code, door] as const] : [];
      const probes = [...present, ...formerDoors.doors].flatMap(([code, { others }]) => {
        if (endpoints.relay && (rounds < RELAY_ROUNDS || code !== room.code))
          void relayIdOf(env, code).then((id) => this.#probe(endpoints.relay, id, code));
        return others.earlier.map((id) => this.#probe(endpoints.broker, id, code));
      });
      await Promise.all(probes);
    }
  }

  #pause(rounds: number, firstMs: number): Promise<void> {
    const { clock, chance } = this.#options.dealer.env;
    return sleep(clock, backOffMs(rounds, PAUSE_MS.longest, chance(), firstMs), this.#signal);
  }

  async #probe(endpoint: Endpoint | undefined, id: string, code?: string): Promise<void> {
    const link = await endpoint?.dial(id, this.#signal);
    if (typeof link === 'object') await this.#options.meet(link, code);
  }
}
