import { within } from '../../core/clock.ts';
import type { Link } from '../../link/link.ts';
import { doorsFor } from '../doors.ts';
import type { Environment } from '../environment.ts';
import { type EndpointState, Endpoints } from '../reach/endpoints.ts';
import { relayFor } from '../reach/relay.ts';
import type { DoorState, RoomRecord } from '../view.ts';

const CALLERS_KEPT = 8;

interface DoorOptions {
  env: Environment;
  answer(link: Link): void;
  changed(): void;
}

interface Held {
  code: string;
  life: AbortController;
  endpoints: Endpoints;
}

/** Holds the first free one of the broker ids that the room's code leads to, and the room's id at its relay. */
export class Door {
  /** The addresses of the last few whose offers came, but to whom no path opened. */
  missed: string[] = [];
  readonly #options: DoorOptions;
  readonly #signal: AbortSignal;
  #held: Held;

  constructor(code: string, options: DoorOptions, signal: AbortSignal) {
    this.#options = options;
    this.#signal = signal;
    this.#held = this.#open(code);
  }

  get state(): DoorState {
    return this.#held.endpoints.state.is;
  }

  get isAtBroker(): boolean {
    return this.#held.endpoints.state.broker === 'open';
  }

  /** The doors at which another host of this room would be, before and after this one. */
  get others(): Record<'earlier' | 'later', string[]> {
    const { code, endpoints } = this.#held;
    const doors = doorsFor(code);
    const own = doors.indexOf(endpoints.broker?.id ?? '');
    return own < 0
      ? { earlier: doors, later: [] }
      : { earlier: doors.slice(0, own), later: doors.slice(own + 1) };
  }

  follow(room: RoomRecord): void {
    if (this.#held.code !== room.code) {
      this.#held.life.abort();
      this.#held = this.#open(room.code);
    }
    this.#held.endpoints.useRelay(relayFor(room, this.#options.env), room.code);
  }

  check(): void {
    this.#held.endpoints.broker?.check();
  }

  #open(code: string): Held {
    const { env, answer, changed } = this.#options;
    const life = within(this.#signal);
    const doors = doorsFor(code);
    let tried = 0;
    const nextId = (): string => doors[tried++ % doors.length] ?? '';
    const report = ({ broker, relay }: EndpointState): void => {
      // A door that is lost is sought from the first again, where those who wait look most often.
      if (broker === 'open') tried = 0;
      env.trace({ of: 'door', broker, relay });
      changed();
    };
    const missed = (caller: string): void => {
      this.missed = [...new Set([...this.missed, caller])].slice(-CALLERS_KEPT);
      changed();
    };
    return {
      code,
      life,
      endpoints: new Endpoints({ env, nextId, kind: 'door', answer, missed, report }, life.signal),
    };
  }
}
