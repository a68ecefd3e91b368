import { sleep, within } from '../../core/clock.ts';
import type { Link } from '../../link/link.ts';
import { type Environment, usesServers } from '../environment.ts';
import { Endpoint, type Reach } from './endpoint.ts';
import { relayIdOf } from './relay.ts';

const BEST_FIRST: Reach[] = ['open', 'opening', 'slow', 'down'];

export interface EndpointState {
  /** The better of the two below. `none`: the room uses no server. */
  is: Reach;
  broker: Reach;
  relay: Reach;
  /** The id at the broker, from which the one at the relay is made. Null until it has been held at either. */
  address: string | null;
}

export function firstEndpointState(env: Environment): EndpointState {
  return stateOf(env, env.broker ? 'opening' : 'none', 'none', null);
}

function stateOf(env: Environment, broker: Reach, relay: Reach, address: string | null): EndpointState {
  const best = BEST_FIRST.find((reach) => reach === broker || reach === relay);
  return { is: best ?? (usesServers(env) ? 'down' : 'none'), broker, relay, address };
}

interface EndpointsOptions {
  env: Environment;
  /** The id to try first at the broker, and the next one each time that one is taken. */
  nextId(): string;
  kind: 'address' | 'door';
  /** How long the broker is left to another endpoint first. A browser opens one socket to it at a time. */
  waitMs?: number;
  answer(link: Link): void;
  missed?(caller: string): void;
  /** Hears each change of state. Its owner keeps that. */
  report(state: EndpointState): void;
}

/** Where a member or a door can be reached: at the broker, and at a relay for as long as one is asked for. */
export class Endpoints {
  readonly broker: Endpoint | undefined;
  readonly #options: EndpointsOptions;
  readonly #signal: AbortSignal;
  #relay: { url: string; code: string; endpoint: Endpoint; life: AbortController } | undefined;
  #id: string;
  #hasBeenHeld = false;

  constructor(options: EndpointsOptions, signal: AbortSignal) {
    const { env, nextId, kind: watch, waitMs, answer, missed } = options;
    this.#options = options;
    this.#signal = signal;
    this.#id = nextId();
    let isFirst = true;
    const brokerId = async (): Promise<string> => {
      if (!isFirst) this.#moveTo(nextId());
      else if (waitMs) await sleep(env.clock, waitMs, signal);
      isFirst = false;
      return this.#id;
    };
    const changed = (): void => this.#report();
    this.broker = env.broker
      ? new Endpoint({ transport: env.broker, env, watch, nextId: brokerId, answer, missed, changed }, signal)
      : undefined;
  }

  get relay(): Endpoint | undefined {
    return this.#relay?.endpoint;
  }

  get state(): EndpointState {
    const address = this.#hasBeenHeld ? this.#id : null;
    return stateOf(this.#options.env, this.broker?.reach ?? 'none', this.relay?.reach ?? 'none', address);
  }

  /** True if that is a change, which is for the caller to act on. Links that were made through a relay stay open. */
  useRelay(url: string | undefined, code: string): boolean {
    const { env, kind, answer } = this.#options;
    if (url === this.#relay?.url && (!url || code === this.#relay?.code)) return false;
    this.#relay?.life.abort();
    this.#relay = undefined;
    if (!url || !env.relay) return true;
    const life = within(this.#signal);
    const nextId = (): Promise<string> => relayIdOf(env, code, kind === 'door' ? '' : this.#id);
    const changed = (): void => this.#report();
    const endpoint = new Endpoint(
      { transport: env.relay.at(url), env, nextId, answer, changed },
      life.signal,
    );
    this.#relay = { url, code, endpoint, life };
    return true;
  }

  #moveTo(id: string): void {
    const relay = this.#relay;
    this.#id = id;
    if (this.#options.kind === 'door' || !relay) return;
    this.useRelay(undefined, relay.code);
    this.useRelay(relay.url, relay.code);
    this.#report();
  }

  #report(): void {
    this.#hasBeenHeld ||= this.state.is === 'open';
    this.#options.report(this.state);
  }
}
