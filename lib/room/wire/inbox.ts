import type { CloseReason } from '../connection/close-reason.ts';
import type { Message } from './protocol.ts';

export interface ChannelListener {
  message(message: Message): void;
  lost(why: CloseReason): void;
}

/** Keeps messages in order while a channel passes from one owner to the next. */
export class Inbox {
  #listener: ChannelListener | null = null;
  #held: Message[] = [];
  #loss: CloseReason | undefined;
  #closed = false;

  /** Returns how many messages are now held. */
  put(message: Message): number {
    if (!this.#closed) this.#held.push(message);
    this.#deliver();
    return this.#held.length;
  }

  lose(why: CloseReason): void {
    this.#loss ??= why;
    this.#deliver();
  }

  listen(listener: ChannelListener | null): void {
    this.#listener = listener;
    // Later, so that the new owner has finished setting up before it hears anything.
    if (listener && (this.#held.length > 0 || this.#loss)) queueMicrotask(() => this.#deliver());
  }

  close(): void {
    this.#closed = true;
    this.#held = [];
  }

  #deliver(): void {
    while (this.#listener && !this.#closed) {
      const message = this.#held.shift();
      if (message) {
        this.#listener.message(message);
        continue;
      }
      if (!this.#loss) return;
      this.#closed = true;
      this.#listener.lost(this.#loss);
    }
  }
}
