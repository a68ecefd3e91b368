import type { Clock } from '../../core/clock.ts';
import { hashOf } from '../../core/hash.ts';
import type { Message, MessageOf } from '../wire/protocol.ts';
import { type Entry, printOf } from './entries.ts';
import type { Memory } from './memory.ts';

// Two members compare a few sums, then the prints behind those that differ, and each fetches just what it lacks.

/** An entry's part is the first digit of its print. */
export const PARTS = 16;
export const ENTRIES_PER_MESSAGE = 40;
/** Keeps the answers within what a guest may send, and lets views through between them. */
const PAUSE = { leastMs: 200, charactersPerMs: 30 };

export function sumsOf(memory: Memory): string[] {
  return Array.from({ length: PARTS }, (_, part) => hashOf(printsIn(memory, [part]).sort()).slice(0, 6));
}

/** In the memory's order, in which they have to be fetched. */
export function printsIn({ entries }: Memory, parts: number[]): string[] {
  return entries.map(printOf).filter((print) => parts.includes(Number.parseInt(print.charAt(0), PARTS)));
}

export function answerTo({ prints }: MessageOf<'remind'>, { entries }: Memory): Message {
  return { t: 'memories', entries: entries.filter((entry) => prints.includes(printOf(entry))), asked: true };
}

export function inMessages(entries: Entry[]): Message[] {
  return Array.from({ length: Math.ceil(entries.length / ENTRIES_PER_MESSAGE) }, (_, at) => ({
    t: 'memories',
    entries: entries.slice(at * ENTRIES_PER_MESSAGE, (at + 1) * ENTRIES_PER_MESSAGE),
  }));
}

/** Asks one peer for entries, a message at a time. */
export class MemoryFetch {
  readonly #memory: Memory;
  readonly #clock: Clock;
  readonly #send: (message: Message) => void;
  #wanted: string[] = [];
  #state: 'idle' | 'asked' | 'pausing' = 'idle';

  constructor(memory: Memory, clock: Clock, send: (message: Message) => void) {
    this.#memory = memory;
    this.#clock = clock;
    this.#send = send;
  }

  follow(offered: string[]): void {
    this.#wanted = offered;
    if (this.#state === 'idle') this.#ask();
  }

  /** Returns the news in an answer, and takes none that was not asked for. */
  take(entries: Entry[]): Entry[] {
    if (this.#state !== 'asked') return [];
    this.#state = 'pausing';
    const pauseMs = PAUSE.leastMs + JSON.stringify(entries).length / PAUSE.charactersPerMs;
    this.#clock.after(pauseMs, () => this.#ask());
    return this.#memory.hear(entries);
  }

  #ask(): void {
    const held = new Set(this.#memory.entries.map(printOf));
    this.#wanted = this.#wanted.filter((print) => !held.has(print));
    const prints = this.#wanted.splice(0, ENTRIES_PER_MESSAGE);
    this.#state = prints.length > 0 ? 'asked' : 'idle';
    if (prints.length > 0) this.#send({ t: 'remind', prints });
  }
}
