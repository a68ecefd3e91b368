import type { WebSocket } from 'ws';
import { QUEUE_LIMITS, weightOf } from './limits.ts';

/** What a socket has been given cannot be taken back, so it is given little at a time. */
const WRITING_BYTES = 16 * 1024;
const WRITING_BYTES_WITH_REPLIES = 128 * 1024;

/** The outboxes of one server that have a queue. */
export class Unsent {
  bytes = 0;
  readonly outboxes = new Set<Outbox>();

  /** The longest queue pays, so that those who do not read cannot crowd out those who do. */
  makeRoom(): void {
    while (this.bytes > QUEUE_LIMITS.unsentBytesInAll) {
      [...this.outboxes].reduce((one, other) => (other.queuedBytes > one.queuedBytes ? other : one)).empty();
    }
  }
}

/**
 * What is on its way to one client. A full queue loses messages: to close it would let a sender
 * throw a slow reader out, and to wait for it would let one guest hold up a host's other guests.
 */
export class Outbox {
  queuedBytes = 0;
  readonly #socket: WebSocket;
  readonly #isBinary: boolean;
  readonly #unsent: Unsent;
  #queue: Uint8Array[] = [];
  #writingBytes = 0;
  #stall: NodeJS.Timeout | undefined;

  constructor(socket: WebSocket, isBinary: boolean, unsent: Unsent) {
    this.#socket = socket;
    this.#isBinary = isBinary;
    this.#unsent = unsent;
    socket.once('close', () => this.empty());
  }

  send(message: Uint8Array): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    if (this.#queue.length === 0 && this.#writingBytes < WRITING_BYTES) this.#write(message);
    else if (this.queuedBytes + weightOf(message) <= QUEUE_LIMITS.unsentBytesEach) this.#enqueue(message);
  }

  /** For what the client itself asked for. It passes the queue, and is never dropped. */
  reply(message: Uint8Array): void {
    if (this.#writingBytes > WRITING_BYTES_WITH_REPLIES) this.#socket.terminate();
    else this.#write(message);
  }

  empty(): void {
    this.#queue = [];
    this.#count(-this.queuedBytes);
    this.#unsent.outboxes.delete(this);
    clearTimeout(this.#stall);
    this.#stall = undefined;
  }

  #enqueue(message: Uint8Array): void {
    // A copy, since a small Buffer keeps the whole of Node's shared block alive.
    this.#queue.push(new Uint8Array(message));
    this.#count(weightOf(message));
    this.#stall ??= setTimeout(() => this.#socket.terminate(), QUEUE_LIMITS.stallMs);
    this.#unsent.outboxes.add(this);
    this.#unsent.makeRoom();
  }

  #write(message: Uint8Array): void {
    const weight = weightOf(message);
    this.#writingBytes += weight;
    this.#socket.send(message, { binary: this.#isBinary }, (error) => {
      this.#writingBytes -= weight;
      if (!error && this.#queue.length > 0) this.#advance();
    });
  }

  #advance(): void {
    this.#stall?.refresh();
    while (this.#writingBytes < WRITING_BYTES) {
      const message = this.#queue.shift();
      if (!message) break;
      this.#count(-weightOf(message));
      this.#write(message);
    }
    if (this.#queue.length === 0) this.empty();
  }

  #count(bytes: number): void {
    this.queuedBytes += bytes;
    this.#unsent.bytes += bytes;
  }
}
