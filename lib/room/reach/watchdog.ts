import { type Cancel, later, withTimeout } from '../../core/clock.ts';
import { brokerId } from '../../link/broker-id.ts';
import type { Link } from '../../link/link.ts';
import { DIAL_MS, type DialFailure, type Registration } from '../../link/transport.ts';
import type { Environment } from '../environment.ts';

/** A door dials nobody, and so has to ask now and then. */
const DOOR_ASKS_MS = 30_000;

/**
 * Gives up a registration whose socket has died without a sign. A broker answers no heartbeat, but it does say when
 * an id is not there, so in doubt this dials one that nobody holds.
 */
export class Watchdog {
  readonly #registration: Registration;
  readonly #env: Environment;
  readonly #isDoor: boolean;
  readonly #signal: AbortSignal;
  #heardAt = 0;
  #isAsking = false;
  #cancelQuestion: Cancel | undefined;

  constructor(registration: Registration, env: Environment, isDoor: boolean, signal: AbortSignal) {
    this.#registration = registration;
    this.#env = env;
    this.#isDoor = isDoor;
    this.#signal = signal;
    this.#hear();
  }

  async dial(id: string, timeUp: AbortSignal, pickedUp?: () => void): Promise<Link | DialFailure> {
    // The dial itself proves nothing: it may be called off, or the id's holder may be the one that is dead.
    this.#cancelQuestion ??= this.#askAfter(DIAL_MS);
    const result = await this.#registration.dial(id, timeUp, pickedUp);
    if (result !== 'absent' || !timeUp.aborted) this.#hear();
    return result;
  }

  async ask(): Promise<void> {
    if (this.#isAsking || this.#signal.aborted) return;
    const { clock, secret } = this.#env;
    const heardAt = this.#heardAt;
    this.#isAsking = true;
    const isAnswered = await withTimeout(clock, DIAL_MS, this.#signal, async (timeUp) => {
      await this.#registration.dial(brokerId(secret()), timeUp);
      return !timeUp.aborted;
    });
    this.#isAsking = false;
    if (isAnswered) this.#hear();
    else if (this.#heardAt === heardAt) this.#registration.release();
  }

  #hear(): void {
    this.#heardAt = this.#env.clock.now();
    this.#cancelQuestion?.();
    this.#cancelQuestion = this.#isDoor ? this.#askAfter(DOOR_ASKS_MS) : undefined;
  }

  #askAfter(ms: number): Cancel {
    return later(this.#env.clock, ms, this.#signal, () => void this.ask());
  }
}
