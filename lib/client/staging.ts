import type { Cancel, Clock } from '../core/clock.ts';
import type { GameView } from '../game/view.ts';
import type { TableEvent } from './table-events.ts';

/** How long each beat of a verdict has the screen. The first includes the pause. */
export const BEAT_MS = { pair: 2_200, taker: 900, point: 1_400 };
/** A turned card alone; and, when several are waiting, all of them together, and each at the least and the most. */
const TURN_MS = { alone: 3_000, inAll: 9_000, least: 600, most: 1_600 };

/** What a screen is showing, and what it has yet to. It draws the latest view, less what is ahead. */
export interface Staged {
  now: TableEvent | null;
  ahead: TableEvent[];
}

export const NOTHING_STAGED: Staged = { now: null, ahead: [] };

/** One screen's queue of events. Nothing waits for it: when the table moves on, it drops what is out of date. */
export class Staging {
  #queue: TableEvent[] = [];
  #beganAt = 0;
  /** How many cards have waited their turn together, which sets the pace until all have had it. */
  #rush = 0;
  #cancel: Cancel | undefined;
  readonly #clock: Clock;
  readonly #changed: (staged: Staged, begun: TableEvent[]) => void;

  constructor(clock: Clock, changed: (staged: Staged, begun: TableEvent[]) => void) {
    this.#clock = clock;
    this.#changed = changed;
  }

  feed(events: TableEvent[]): void {
    if (events.length === 0) return;
    const [showing] = this.#queue;
    for (const event of events) this.#queue = [...this.#queue.filter((old) => !overtakes(event, old)), event];
    const [first] = this.#queue;
    this.#rush = Math.max(showing ? this.#rush : 0, this.#queue.filter(({ kind }) => kind === 'turn').length);
    if (first !== showing) this.#beganAt = this.#clock.now();
    this.#advance(first && first !== showing ? [first] : []);
  }

  /** For when there is no longer a game to show. */
  clear(): void {
    if (this.#queue.length === 0) return;
    this.#queue = [];
    this.#advance([]);
  }

  #advance(begun: TableEvent[]): void {
    this.#cancel?.();
    const clock = this.#clock;
    for (let [now] = this.#queue; now; [now] = this.#queue) {
      const endsAt = this.#beganAt + this.#lengthOf(now);
      if (endsAt > clock.now()) {
        this.#cancel = clock.after(endsAt - clock.now(), () => this.#advance([]));
        break;
      }
      this.#queue.shift();
      // A timer that is far overdue, as in a hidden tab, passes over what it has missed.
      this.#beganAt = clock.now() - endsAt > TURN_MS.alone ? endsAt : clock.now();
      begun.push(...this.#queue.slice(0, 1));
    }
    const [now = null, ...ahead] = this.#queue;
    this.#changed({ now, ahead }, begun);
  }

  #lengthOf({ kind }: TableEvent): number {
    if (kind === 'pair' || kind === 'taker' || kind === 'point') return BEAT_MS[kind];
    if (kind !== 'turn') return 0;
    const share = Math.max(TURN_MS.least, Math.min(TURN_MS.most, TURN_MS.inAll / this.#rush));
    return this.#queue.length > 1 ? share : this.#rush > 1 ? TURN_MS.most : TURN_MS.alone;
  }
}

function overtakes({ kind }: TableEvent, old: TableEvent): boolean {
  return kind === 'deal' || (old.kind === 'turn' && ['linger', 'pair', 'win'].includes(kind));
}

export function isAhead({ ahead }: Staged, kind: TableEvent['kind']): boolean {
  return ahead.some((event) => event.kind === kind);
}

/** The game without a point that this screen has yet to show. */
export function withoutPointAhead(game: GameView, { ahead }: Staged): GameView {
  const point = ahead.find((event) => event.kind === 'point');
  if (!point) return game;
  return {
    ...game,
    won: game.seats.map(({ id }, place) => game.won[place]?.slice(0, point.scoresBefore[id] ?? 0) ?? []),
  };
}
