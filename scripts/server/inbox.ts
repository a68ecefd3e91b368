import type { Duplex } from 'node:stream';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { QUEUE_LIMITS, type SocketLimits } from './limits.ts';

/** What handling costs, in the bytes that a rate is counted in. So one rate bounds small messages too. */
const ITEM_BYTES = 1024;
const FRAME_BYTES = 128;
const ITEMS_A_TURN = 16;
/** A client that has the server hold less than this is never closed to make room. */
const MODEST_BYTES = 32 * 1024;

/** What becomes of one client's messages. If `split` or `take` throws, that client is closed. */
export interface Reader {
  split(message: Buffer): Iterable<Buffer>;
  take(item: Buffer): Promise<void> | void;
  /** The socket has closed, and nothing more will be taken. */
  end(): void;
}

/** The inboxes of one server that hold much, oldest first. Most of it is messages that have not arrived whole. */
export class Unread {
  bytes = 0;
  readonly #held = new Map<Inbox, number>();

  hold(inbox: Inbox, bytes: number): void {
    this.bytes += bytes - (this.#held.get(inbox) ?? 0);
    this.#held.set(inbox, bytes);
    for (const oldest of this.#held.keys()) {
      if (this.bytes <= QUEUE_LIMITS.unreadBytesInAll) break;
      oldest.close();
    }
  }

  release(inbox: Inbox): void {
    this.bytes -= this.#held.get(inbox) ?? 0;
    this.#held.delete(inbox);
  }
}

/** What one client sends. A client that is too fast loses nothing: its socket is left unread for a while. */
export class Inbox {
  readonly #socket: WebSocket;
  readonly #limits: SocketLimits;
  readonly #unread: Unread;
  readonly #closing = new AbortController();
  #messages: Buffer[] = [];
  #heldBytes = 0;
  #allowanceBytes: number;
  #allowedAtMs = performance.now();
  #isBusy = false;

  constructor(socket: WebSocket, limits: SocketLimits, unread: Unread) {
    this.#socket = socket;
    this.#limits = limits;
    this.#unread = unread;
    this.#allowanceBytes = limits.burstBytes;
  }

  /** `wire` is the connection under the WebSocket. Only there do pings and unfinished messages show. */
  read(wire: Duplex, reader: Reader): Promise<void> {
    return new Promise((ended) => {
      const work = async (): Promise<void> => {
        if (this.#isBusy) return;
        this.#isBusy = true;
        this.#socket.pause();
        await this.#drain(reader).catch(() => this.close());
        if (this.#socket.readyState === this.#socket.CLOSED) {
          this.close();
          reader.end();
          ended();
        } else {
          this.#isBusy = false;
          this.#socket.resume();
        }
      };
      const countFrame = (): void => this.#count(FRAME_BYTES);
      this.#socket
        .on('message', (message: Buffer) => {
          if (!this.#closing.signal.aborted) this.#messages.push(message);
          countFrame();
        })
        .on('ping', countFrame)
        .on('pong', countFrame)
        .on('error', () => this.close())
        .on('close', work);
      wire.on('data', (chunk: Buffer) => {
        this.#count(chunk.length + FRAME_BYTES);
        void work();
      });
    });
  }

  /** At once, and without what is still unread. */
  close(): void {
    this.#closing.abort();
    this.#messages = [];
    this.#unread.release(this);
    this.#socket.terminate();
  }

  async #drain(reader: Reader): Promise<void> {
    let taken = 0;
    await this.#keepPace();
    while (this.#messages.length > 0) {
      for (const message of this.#messages.splice(0)) {
        for (const item of reader.split(message)) {
          this.#closing.signal.throwIfAborted();
          await reader.take(item);
          this.#allowanceBytes -= ITEM_BYTES;
          if (++taken % ITEMS_A_TURN === 0) await nextTurn();
          await this.#keepPace();
        }
      }
      this.#heldBytes = 0;
      this.#unread.release(this);
    }
  }

  #count(bytes: number): void {
    if (this.#closing.signal.aborted) return;
    this.#allowanceBytes -= bytes;
    this.#heldBytes += bytes;
    if (this.#heldBytes > MODEST_BYTES) this.#unread.hold(this, this.#heldBytes);
  }

  async #keepPace(): Promise<void> {
    const { bytesPerSecond, burstBytes } = this.#limits;
    const nowMs = performance.now();
    const earnedBytes = ((nowMs - this.#allowedAtMs) * bytesPerSecond) / 1000;
    this.#allowanceBytes = Math.min(burstBytes, this.#allowanceBytes + earnedBytes);
    this.#allowedAtMs = nowMs;
    if (this.#allowanceBytes >= 0) return;
    await sleep((-this.#allowanceBytes * 1000) / bytesPerSecond, undefined, { signal: this.#closing.signal });
  }
}
