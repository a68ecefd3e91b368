import type { Entry } from './records.ts';

interface LedgerRules<T> {
  /** Entries are in this order, and at most one that counts has each place. */
  place(entry: T): [match: number, round: number];
  /** The same for two accounts of the same event. */
  story(entry: T): unknown;
  most: number;
}

/** An ordered list of rounds or of games, from which nothing that stands goes but the oldest. */
export class Ledger<T extends Entry> {
  entries: T[];
  readonly #rules: LedgerRules<T>;

  constructor(entries: T[], rules: LedgerRules<T>) {
    this.entries = entries;
    this.#rules = rules;
  }

  get counted(): T[] {
    return this.entries.filter(({ dropped }) => !dropped);
  }

  /** The entry that counts at this one's place. */
  rivalOf(entry: T): T | undefined {
    return this.entries.findLast((old) => !old.dropped && this.#order(old, entry) === 0);
  }

  /** It replaces an account of the same event, even a dropped one. Any other at its place is dropped. */
  add(entry: T): void {
    const { story, most } = this.#rules;
    const here = this.entries.filter((old) => this.#order(old, entry) === 0);
    const same = here.find((old) => JSON.stringify(story(old)) === JSON.stringify(story(entry)));
    const others = here.filter((old) => old !== same).map((old) => ({ ...old, dropped: true }));
    this.entries = [
      ...this.entries.filter((old) => !here.includes(old)),
      ...others,
      { ...entry, cast: { ...same?.cast, ...entry.cast } },
    ]
      .sort((a, b) => this.#order(a, b))
      .slice(-most);
  }

  forget(isVoid: (entry: T) => boolean): void {
    if (this.entries.some(isVoid)) this.entries = this.entries.filter((entry) => !isVoid(entry));
  }

  revise(change: (entry: T) => T): void {
    this.entries = this.entries.map(change);
  }

  /** Returns those that it has dropped. */
  drop(isLost: (entry: T) => boolean): T[] {
    const lost = this.counted.filter(isLost);
    this.revise((entry) => (lost.includes(entry) ? { ...entry, dropped: true } : entry));
    return lost;
  }

  #order(one: T, other: T): number {
    const [[matchA, roundA], [matchB, roundB]] = [this.#rules.place(one), this.#rules.place(other)];
    return matchA - matchB || roundA - roundB;
  }
}
