import { backOffMs, onAbort, sleep, within, withTimeout } from '../../core/clock.ts';
import type { Link } from '../../link/link.ts';
import {
  DIAL_MS,
  type DialFailure,
  type Registration,
  SLOW_MS,
  type Transport,
} from '../../link/transport.ts';
import type { Environment } from '../environment.ts';
import { claimPatiently } from './claim.ts';
import { Watchdog } from './watchdog.ts';

/** Short while the server cannot be reached, so that a network's return is not missed. Long if it keeps hanging up. */
const LONGEST_PAUSE_MS = { unreachable: 4_000, hangingUp: 30_000 };
const LONGEST_PATIENCE_MS = 300_000;
const TRIES_WITHOUT_PAUSE = 4;
/** A registration that was lost sooner than this was a failure. */
const SOUND_MS = 10_000;

/** How it stands with one server. `none`: it is not being used. */
export type Reach = 'none' | 'opening' | 'slow' | 'open' | 'down';

interface EndpointOptions {
  transport: Transport;
  env: Environment;
  /** What has to be watched at a broker. A relay's socket watches itself. */
  watch?: 'address' | 'door';
  /** The id to try first, and the next one each time that one is taken. A door asks again when it is lost. */
  nextId(): Promise<string>;
  answer(link: Link): void;
  missed?(caller: string): void;
  changed(): void;
}

interface Held {
  id: string;
  dialler: Watchdog | Registration;
  /** Aborts when the id is lost. */
  signal: AbortSignal;
}

/** Keeps hold of an id at one server, through outages, until the signal aborts. */
export class Endpoint {
  reach: Exclude<Reach, 'none'> = 'opening';
  readonly #options: EndpointOptions;
  readonly #signal: AbortSignal;
  readonly #waiting = new Set<() => void>();
  #held: Held | undefined;

  constructor(options: EndpointOptions, signal: AbortSignal) {
    this.#options = options;
    this.#signal = signal;
    void this.#hold();
  }

  get id(): string | undefined {
    return this.#held?.id;
  }

  async dial(id: string, signal: AbortSignal, pickedUp?: () => void): Promise<Link | DialFailure> {
    const held = this.#held;
    if (!held || signal.aborted) return 'broker-down';
    const attempt = within(signal);
    const forget = onAbort(held.signal, () => attempt.abort());
    const result = await withTimeout(this.#options.env.clock, DIAL_MS, attempt.signal, (timeUp) =>
      held.dialler.dial(id, timeUp, pickedUp),
    );
    forget();
    attempt.abort();
    return typeof result === 'string' && held.signal.aborted ? 'broker-down' : result;
  }

  /** For when there is reason to think that the socket has died. */
  check(): void {
    const dialler = this.#held?.dialler;
    if (dialler instanceof Watchdog) void dialler.ask();
  }

  /** Resolves when the id is held, or will no longer be asked for. */
  async whenOpen(signal: AbortSignal): Promise<void> {
    if (this.#held) return;
    const wait = within(signal);
    const wake = (): void => wait.abort();
    const forget = onAbort(this.#signal, wake);
    this.#waiting.add(wake);
    await new Promise<void>((done) => onAbort(wait.signal, done));
    this.#waiting.delete(wake);
    forget();
  }

  async #hold(): Promise<void> {
    const { transport, env, watch, nextId, answer, missed } = this.#options;
    const { clock } = env;
    const signal = this.#signal;
    const slow = (): void => this.#become('slow');
    let id = await nextId();
    let patienceMs = LONGEST_PATIENCE_MS;
    let [failures, hangUps] = [0, 0];
    while (!signal.aborted) {
      const startedAt = clock.now();
      const outcome = await claimPatiently(
        (timeUp) => transport.claim(id, answer, timeUp, missed),
        { clock, ms: patienceMs, slow },
        signal,
      );
      let pauseMs = backOffMs(failures++, LONGEST_PAUSE_MS.unreachable, env.chance());
      if (outcome === 'taken') {
        id = await nextId();
        if (failures < TRIES_WITHOUT_PAUSE) continue;
      } else if (outcome !== 'broker-down') {
        const openedAt = clock.now();
        await this.#use(id, outcome);
        if (watch === 'door') id = await nextId();
        [failures, hangUps] = [0, clock.now() - openedAt < SOUND_MS ? hangUps + 1 : 0];
        pauseMs = backOffMs(hangUps, LONGEST_PAUSE_MS.hangingUp, env.chance());
        // It is more likely this end that has failed, and a browser lets no second socket past one that hangs.
        patienceMs = SLOW_MS + 2 * (openedAt - startedAt);
      } else if (clock.now() - startedAt >= patienceMs) {
        patienceMs = Math.min(2 * patienceMs, LONGEST_PATIENCE_MS);
      }
      this.#become('down');
      await sleep(clock, pauseMs, signal);
    }
  }

  /** Lasts as long as the id is held. */
  async #use(id: string, registration: Registration): Promise<void> {
    const { env, watch } = this.#options;
    const life = within(this.#signal);
    const dialler = watch ? new Watchdog(registration, env, watch === 'door', life.signal) : registration;
    onAbort(life.signal, () => registration.release());
    this.#held = { id, dialler, signal: life.signal };
    for (const wake of this.#waiting) wake();
    this.#become('open');
    await registration.lost;
    this.#held = undefined;
    life.abort();
  }

  #become(reach: Endpoint['reach']): void {
    // Once it has been called down, it stays so until it opens.
    if (this.#signal.aborted || reach === this.reach || (reach === 'slow' && this.reach === 'down')) return;
    this.reach = reach;
    this.#options.changed();
  }
}
