import type { Cancel, Clock } from '../core/clock.ts';
import { breadthOf } from '../core/plain-text.ts';
import type { Phrase } from '../text/language.ts';
import type { Line } from './lines.ts';

/** In a narrow view, more would hide the green card. */
const MOST_ON_SHOW = 2;
const SHORTEST_MS = 2_500;
const MS_PER_CHARACTER = 50;

export function readingMs(words: string): number {
  return SHORTEST_MS + breadthOf(words) * MS_PER_CHARACTER;
}

/** Shows lines a few at a time, each for long enough to be read. The rest wait their turn. */
export class Bulletin {
  readonly #clock: Clock;
  readonly #readers: 'own' | 'shared';
  readonly #show: (lines: Phrase[]) => void;
  /** By topic, in the order in which they came. Those on show have a timer. */
  readonly #lines = new Map<string, { words: Phrase; cancel?: Cancel }>();
  #onShow: Phrase[] = [];

  constructor(clock: Clock, readers: 'own' | 'shared', show: (lines: Phrase[]) => void) {
    this.#clock = clock;
    this.#readers = readers;
    this.#show = show;
  }

  /** A line that is not for these readers still outdates the last on its topic. */
  post(lines: Line[]): void {
    for (const { topic, [this.#readers]: words } of lines) {
      this.#lines.get(topic)?.cancel?.();
      if (words) this.#lines.set(topic, { words });
      else this.#lines.delete(topic);
    }
    this.#refresh();
  }

  #refresh(): void {
    const next = [...this.#lines].slice(0, MOST_ON_SHOW);
    const phrases = next.map(([, { words }]) => words);
    const ms = readingMs(phrases.map((words) => words()).join(' '));
    const fresh = next.filter(([, { cancel }]) => !cancel);
    for (const [topic, line] of fresh) line.cancel = this.#clock.after(ms, () => this.post([{ topic }]));
    if (fresh.length === 0 && phrases.length === this.#onShow.length) return;
    this.#onShow = phrases;
    this.#show(phrases);
  }
}
