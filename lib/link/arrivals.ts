import type { LinkListener } from './link.ts';

const MOST_UNHEARD = 16;

/** The receiving half of a link: it holds what comes before anybody listens, and tells of a loss once. */
export class Arrivals {
  #state: 'open' | 'lost' | 'closed' = 'open';
  #listener: LinkListener | undefined;
  readonly #unheard: unknown[] = [];

  get isOpen(): boolean {
    return this.#state === 'open';
  }

  /** False once too much is waiting for a listener. */
  put(data: unknown): boolean {
    if (!this.isOpen) return true;
    if (!this.#listener) return this.#unheard.push(data) <= MOST_UNHEARD;
    this.#listener.data(data);
    return true;
  }

  lose(): void {
    if (!this.isOpen) return;
    this.#state = 'lost';
    // Not from inside `send`: its caller may be walking a list that this changes.
    queueMicrotask(() => this.#state === 'lost' && this.#listener?.closed());
  }

  close(): void {
    this.#state = 'closed';
  }

  listen(listener: LinkListener): void {
    this.#listener = listener;
    for (const data of this.#unheard.splice(0)) if (this.#state !== 'closed') listener.data(data);
    if (this.#state === 'lost') listener.closed();
  }
}
