import type { Cancel, Clock } from '../core/clock.ts';
import { breadthOf } from '../core/plain-text.ts';
import type { Phrase } from '../text/language.ts';
import { happeningsBetween } from './happenings.ts';
import { choicesBetween } from './host-choices.ts';
import type { Line } from './lines.ts';
import type { Snapshot } from './snapshot.ts';

/** The host's choices are told once they have stood this long, so five presses of a stepper make one line. */
export const SETTLE_MS = 900;
/** In a narrow view, more would hide the green card. */
const MOST_ON_SHOW = 2;
const SHORTEST_MS = 2_500;
const MS_PER_CHARACTER = 50;

export function readingMs(words: string): number {
  return SHORTEST_MS + breadthOf(words) * MS_PER_CHARACTER;
}

/** Works out the news from each two snapshots. */
export function newsWatcher(
  clock: Clock,
  tell: (lines: Line[]) => void,
): (before: Snapshot, after: Snapshot) => void {
  let unsettled: { since: Snapshot; cancel: Cancel } | undefined;
  return (before, after) => {
    tell(happeningsBetween(before, after));
    if (choicesBetween(before, after).length === 0) return;
    const since = unsettled?.since ?? before;
    unsettled?.cancel();
    const cancel = clock.after(SETTLE_MS, () => {
      unsettled = undefined;
      tell(choicesBetween(since, after));
    });
    unsettled = { since, cancel };
  };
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
