import * as v from 'valibot';
import type { Clock } from '../../core/clock.ts';
import { hashOf } from '../../core/hash.ts';
import { bounded } from './bounds.ts';
import {
  digits,
  type Entry,
  type EntryOf,
  entrySchema,
  HIGHEST_RANK,
  type Kind,
  ofKind,
  outranks,
  startOf,
} from './entries.ts';

type Unranked<E = Entry> = E extends Entry ? Omit<E, 'rank'> : never;

/** What one member remembers of a group. Its host side and its guest side share it. */
export class Memory {
  /** Replaced at each change. */
  entries: Entry[] = [];
  #byPlace = new Map<string, Entry>();
  readonly #wallClock: Pick<Clock, 'now'>;

  constructor(saved: Entry[], wallClock: Pick<Clock, 'now'>) {
    this.#wallClock = wallClock;
    this.#keep(saved);
  }

  find<K extends Kind>(kind: K, id = ''): EntryOf<K> | undefined {
    return this.#byPlace.get(placeOf({ kind, id })) as EntryOf<K> | undefined;
  }

  all<K extends Kind>(kind: K): EntryOf<K>[] {
    return ofKind(this.entries, kind);
  }

  /** Returns those that were news. */
  merge(entries: Entry[]): Entry[] {
    const news = new Map<string, Entry>();
    for (const entry of entries) {
      const known = news.get(placeOf(entry)) ?? this.find(entry.kind, entry.id);
      if (known && !outranks(entry, known)) continue;
      // Parsing puts the fields in order, so that an entry has one print wherever it was made.
      const parsed = v.safeParse(entrySchema, entry);
      if (parsed.success && (!known || outranks(parsed.output, known)))
        news.set(placeOf(entry), parsed.output);
    }
    if (news.size > 0) this.#keep([...new Map([...this.#byPlace, ...news]).values()]);
    return [...news.values()];
  }

  /** From a peer, who must not be able to write something that nobody could ever change. */
  hear(entries: Entry[]): Entry[] {
    return this.merge(entries.filter(({ rank }) => rank < HIGHEST_RANK / 2 + this.#timeAfter()));
  }

  /** Each takes the place of what was known, however wrong anybody's clock is. */
  write(changes: Unranked[]): Entry[] {
    return this.merge(
      changes.map((change) => ({
        ...change,
        rank: this.#timeAfter(this.find(change.kind, change.id)?.rank),
      })),
    );
  }

  forgetGames(ids: string[]): void {
    this.#keep(this.entries.filter(({ kind, id }) => kind !== 'game' || !ids.includes(id)));
  }

  /** A name that sorts after those of all the evenings that this member knows of. */
  nextEvening(secret: string): string {
    const latest = Math.max(0, ...this.all('person').map(({ evening }) => startOf(evening)));
    return digits(this.#timeAfter(latest), 9) + hashOf(secret).slice(0, 7);
  }

  #timeAfter(earlier = 0): number {
    return Math.min(HIGHEST_RANK, Math.max(earlier + 1, Math.floor(this.#wallClock.now() / 1000)));
  }

  #keep(entries: Entry[]): void {
    this.entries = bounded(entries);
    this.#byPlace = new Map(this.entries.map((entry) => [placeOf(entry), entry]));
  }
}

function placeOf({ kind, id }: Pick<Entry, 'kind' | 'id'>): string {
  return `${kind} ${id}`;
}
