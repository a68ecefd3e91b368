import * as v from 'valibot';
import { cardKey, type Pile } from '../decks/card.ts';
import type { Format } from './format.ts';
import { read, write } from './records.ts';

const KEY = 'seen-cards';
const MOST_REMEMBERED = 6_000;
/** Oldest first. */
const format: Format<string[]> = { version: 1, schema: v.array(v.string()) };

/** The cards that this browser has met in its rooms, so that it can deal fresh ones first when it hosts. */
export class SeenCards {
  readonly #order = new Map<string, number>();
  #count = 0;
  #savedAt = 0;

  static async load(): Promise<SeenCards> {
    const seen = new SeenCards();
    for (const key of (await read(KEY, format)) ?? []) seen.#order.set(key, ++seen.#count);
    seen.#savedAt = seen.#count;
    return seen;
  }

  readonly lastSeen = (pile: Pile, title: string): number => this.#order.get(cardKey(pile, title)) ?? 0;

  note(pile: Pile, title: string): void {
    const key = cardKey(pile, title);
    this.#order.delete(key);
    this.#order.set(key, ++this.#count);
    const [oldest = ''] = this.#order.keys();
    if (this.#order.size > MOST_REMEMBERED) this.#order.delete(oldest);
  }

  async save(): Promise<void> {
    if (this.#savedAt === this.#count) return;
    this.#savedAt = this.#count;
    await write(KEY, format, [...this.#order.keys()]);
  }
}
