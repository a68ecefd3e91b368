import type { Link } from '../../link/link.ts';
import type { Environment } from '../environment.ts';
import { firstEndpointState } from '../reach/endpoints.ts';
import { handshake, type Peer } from '../wire/handshake.ts';
import { type ConnectionState, type Transition, transition } from './state.ts';

/** The one place where a member's connection state is kept. Every part reads it here, and changes it by a transition. */
export class Connection {
  /** To whoever was last greeted. Every wait for the others allows for it. */
  roundTripMs = 0;
  #state: ConnectionState;
  readonly #env: Environment;
  readonly #changed: () => void;

  constructor(env: Environment, changed: () => void) {
    this.#state = { is: 'idle', endpoint: firstEndpointState(env) };
    this.#env = env;
    this.#changed = changed;
  }

  get state(): ConnectionState {
    return this.#state;
  }

  /** Every link begins here, whichever end dialled. */
  async greet(
    link: Link,
    part: 'caller' | 'callee',
    signal: AbortSignal,
    early?: (unproved: Peer) => void,
  ): Promise<Peer | undefined> {
    const startedAt = this.#env.clock.now();
    const peer = await handshake(link, part, this.#env, signal, early);
    if (peer) this.roundTripMs = this.#env.clock.now() - startedAt;
    return peer;
  }

  /** False, with nothing changed, if the present state does not allow it. */
  apply(step: Transition): boolean {
    const next = transition(this.#state, step);
    if (!next) return false;
    this.#state = next;
    this.#env.trace(
      step.type === 'register'
        ? { of: 'address', broker: step.endpoint.broker, relay: step.endpoint.relay }
        : { of: 'connection', by: step.type, is: next.is, why: 'why' in step ? step.why : undefined },
    );
    this.#changed();
    return true;
  }
}
