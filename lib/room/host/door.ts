import { within } from '../../core/clock.ts';
import type { Link } from '../../link/link.ts';
import { doorsFor } from '../doors.ts';
import { Station } from '../station.ts';
import type { Surroundings } from '../surroundings.ts';
import type { DoorState } from '../view.ts';

/** Holds the first free one of the broker ids that the room's code leads to. */
export class Door {
  readonly #open: (code: string, signal: AbortSignal) => Station | undefined;
  readonly #signal: AbortSignal;
  #held: { code: string; life: AbortController; station: Station | undefined } | undefined;

  constructor(
    { broker, clock }: Surroundings,
    answer: (link: Link) => void,
    changed: () => void,
    signal: AbortSignal,
  ) {
    this.#signal = signal;
    this.#open = (code, life) => {
      const doors = doorsFor(code);
      let tried = 0;
      const nextId = (): string => doors[tried++ % doors.length] ?? '';
      return broker ? new Station({ broker, clock, nextId, answer, changed }, life) : undefined;
    };
  }

  get state(): DoorState {
    return this.#held?.station?.state ?? 'none';
  }

  /** The doors at which another host of this room would be. */
  get others(): string[] {
    const station = this.#held?.station;
    const mine = station?.state === 'open' ? station.address : null;
    return this.#held ? doorsFor(this.#held.code).filter((door) => door !== mine) : [];
  }

  follow(code: string): void {
    if (this.#held?.code === code) return;
    this.#held?.life.abort();
    const life = within(this.#signal);
    this.#held = { code, life, station: this.#open(code, life.signal) };
  }
}
