import { backOffMs, sleep } from '../../core/clock.ts';
import type { Link } from '../../link/link.ts';
import type { Endpoint } from '../reach/endpoint.ts';
import type { Endpoints } from '../reach/endpoints.ts';
import { relayIdOf } from '../reach/relay.ts';
import type { Member } from '../view.ts';
import type { Dealer } from './dealer.ts';
import type { Door } from './door.ts';

const PAUSE_MS = { first: 2_000, longest: 20_000 };
/** Of two hosts, the one at the later door finds the other. So later doors are tried at first, and then seldom. */
const LATER_DOORS = { firstRounds: 4, every: 10 };

interface RivalSearchOptions {
  dealer: Dealer;
  door: Door;
  /** This member's own, for dialling out. */
  endpoints: Endpoints;
  /** Resolves when the two have said what they have to. */
  meet(link: Link): Promise<void>;
}

/** Only a member who is missing can be hosting elsewhere, so a full room dials nobody. */
export class RivalSearch {
  readonly #options: RivalSearchOptions;
  readonly #signal: AbortSignal;
  #rounds = 0;
  #wasReachable = false;

  constructor(options: RivalSearchOptions, signal: AbortSignal) {
    this.#options = options;
    this.#signal = signal;
    if (options.endpoints.state.is !== 'none') void this.#keepLooking();
  }

  /** A host that has come, or come back, calls each missing member once. One who is looking for it then looks at once. */
  review(): void {
    const { door, endpoints } = this.#options;
    const isReachable = door.isAtBroker && endpoints.state.broker === 'open';
    if (isReachable && !this.#wasReachable) {
      this.#rounds = 0;
      for (const { address } of this.#missing) if (address) void this.#probe(endpoints.broker, address);
    }
    this.#wasReachable = isReachable;
  }

  /** Those who left count, since they can reopen the room. */
  get #missing(): Member[] {
    return this.#options.dealer.room.members.filter(({ status }) => status !== 'here');
  }

  async #keepLooking(): Promise<void> {
    const { dealer, door, endpoints } = this.#options;
    const { env, room } = dealer;
    while (!this.#signal.aborted) {
      await sleep(
        env.clock,
        backOffMs(this.#rounds, PAUSE_MS.longest, env.chance(), PAUSE_MS.first),
        this.#signal,
      );
      this.#rounds = this.#missing.length > 0 ? this.#rounds + 1 : 0;
      if (this.#rounds === 0) continue;
      const { earlier, later } = door.others;
      const triesAll = this.#rounds <= LATER_DOORS.firstRounds || this.#rounds % LATER_DOORS.every === 0;
      const probes = [...earlier, ...(triesAll ? later : [])].map((id) => this.#probe(endpoints.broker, id));
      if (endpoints.relay) void relayIdOf(env, room.code).then((id) => this.#probe(endpoints.relay, id));
      await Promise.all(probes);
    }
  }

  async #probe(endpoint: Endpoint | undefined, id: string): Promise<void> {
    const link = await endpoint?.dial(id, this.#signal);
    if (typeof link === 'object') await this.#options.meet(link);
  }
}
