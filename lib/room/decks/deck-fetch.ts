import type { Environment } from '../environment.ts';
import type { DeckRef } from '../view.ts';
import { LONGEST_WANT, PIECES_PER_WANT, SHORTEST_PIECE } from '../wire/pieces.ts';
import type { Message, MessageOf } from '../wire/protocol.ts';
import type { LoadedDecks } from './loaded-decks.ts';

interface Fetching {
  ref: DeckRef;
  /** What has arrived so far. Null while the cache is being searched. */
  text: string | null;
  /** Where the pieces that were asked for will end, and when the first of them came. */
  askedTo: number;
  firstAt?: number;
}

interface DeckFetchOptions {
  decks: LoadedDecks;
  env: Environment;
  send(message: Message): void;
  changed(): void;
}

const SHORTEST_WANT = PIECES_PER_WANT * SHORTEST_PIECE;
/** How long the pieces of one `want` should take, and so how long a view can be held up behind them. */
const WANT_MS = 2_000;
const MOST_GROWTH = 4;

/** Gets decks one at a time: from the cache if they are there, or else over a link, as fast as that can carry them. */
export class DeckFetch {
  readonly #options: DeckFetchOptions;
  #wanted: DeckRef[] = [];
  #current: Fetching | undefined;
  /** Null with release 1, which cannot be asked for less. */
  #length: number | null = SHORTEST_WANT;
  #isSlow = false;
  #searching: Promise<void> = Promise.resolve();

  constructor(options: DeckFetchOptions) {
    this.#options = options;
  }

  /** From 0 to 1, or null when every deck is here. */
  get progress(): number | null {
    const missing = this.#options.decks.missing(this.#wanted);
    if (missing.length === 0) return null;
    return 1 - (sizeOf(missing) - (this.#current?.text?.length ?? 0)) / (sizeOf(this.#wanted) || 1);
  }

  /** What the table is told. A deck that comes from the cache, or in a moment, is not worth waiting for. */
  get tenths(): number {
    return Math.floor(10 * ((this.#isSlow ? this.progress : null) ?? 1));
  }

  follow(refs: DeckRef[]): void {
    const { decks, env } = this.#options;
    const before = this.#wanted;
    const isIn = (list: DeckRef[], { hash }: DeckRef): boolean => list.some((ref) => ref.hash === hash);
    this.#wanted = refs;
    decks.release(
      before.filter((ref) => !isIn(refs, ref)),
      refs,
    );
    for (const ref of refs) {
      const text = isIn(before, ref) ? undefined : decks.text(ref.hash);
      if (text) env.deckCache.keep(ref.hash, text);
    }
    if (this.#current && !isIn(decks.missing(refs), this.#current.ref)) this.#current = undefined;
    this.#goOn();
  }

  /** Resolves when whatever is still missing can come only over a link. */
  async cacheSearched(): Promise<void> {
    while (this.#current?.text === null) await this.#searching;
  }

  /** On a new link, carries on from where the last one broke. */
  resume(peerVersion: number): void {
    this.#length = peerVersion === 1 ? null : SHORTEST_WANT;
    this.#ask();
  }

  /** False if the peer has sent something other than the deck that it named. */
  take({ hash, from, text }: MessageOf<'piece'>): boolean {
    const { decks, env, changed } = this.#options;
    const current = this.#current;
    if (current?.ref.hash !== hash || current.text?.length !== from) return true;
    current.text += text;
    current.firstAt ??= env.clock.now();
    if (current.text.length >= current.ref.size) {
      const whole = current.text;
      current.text = '';
      if (!decks.putText(hash, whole)) return false;
      this.#finish(hash, whole);
      return true;
    }
    if (current.text.length >= current.askedTo) {
      this.#fitLength(env.clock.now() - current.firstAt);
      this.#ask();
    }
    changed();
    return true;
  }

  /** From the first piece to the last shows what the link carries, however far away the other end is. */
  #fitLength(tookMs: number): void {
    if (this.#length === null) return;
    const fitting = this.#length * Math.min(MOST_GROWTH, WANT_MS / Math.max(1, tookMs));
    this.#length = Math.round(Math.min(Math.max(fitting, SHORTEST_WANT), LONGEST_WANT));
  }

  #ask(): void {
    const current = this.#current;
    if (typeof current?.text !== 'string') return;
    const [from, length] = [current.text.length, this.#length ?? LONGEST_WANT];
    current.askedTo = from + length;
    current.firstAt = undefined;
    this.#options.send({ t: 'want', hash: current.ref.hash, from, length });
  }

  #goOn(): void {
    const wasIdle = !this.#current;
    const next = this.#next();
    if (wasIdle) this.#searching = next;
  }

  async #next(): Promise<void> {
    const { decks, env, changed } = this.#options;
    const [ref] = decks.missing(this.#wanted);
    if (!ref) this.#isSlow = false;
    if (!ref || this.#current) return;
    const current: Fetching = { ref, text: null, askedTo: 0 };
    this.#current = current;
    const cached = await env.deckCache.find(ref);
    if (this.#current !== current) return;
    if (cached && decks.putText(ref.hash, cached)) return this.#finish(ref.hash, cached);
    current.text = '';
    this.#isSlow ||= ref.size > MOST_GROWTH * SHORTEST_WANT;
    this.#ask();
    changed();
  }

  #finish(hash: string, text: string): void {
    this.#options.env.deckCache.keep(hash, text);
    this.#current = undefined;
    this.#goOn();
    this.#options.changed();
  }
}

function sizeOf(refs: DeckRef[]): number {
  return refs.reduce((sum, { size }) => sum + size, 0);
}
