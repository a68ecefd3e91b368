import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { Inbox, type Reader, Unread } from './inbox.ts';
import type { SocketLimits } from './limits.ts';
import { Outbox, Unsent } from './outbox.ts';

/** One client, as the broker or the relay sees it. */
export interface Caller {
  outbox: Outbox;
  /** Closes after what has been sent, so that the client can learn why. */
  dismiss(): void;
  cutOff(): void;
}

/** The broker or the relay. */
export interface Service {
  path: string;
  /** A WebSocket subprotocol, whose messages are binary. With none they are text. */
  protocol?: string;
  limits: SocketLimits;
  accept(caller: Caller, query: URLSearchParams): Reader;
  close(): Promise<void> | void;
}

/** What all the gates of one server hold between them. */
export class Queues {
  readonly unread = new Unread();
  readonly unsent = new Unsent();
}

/** Browsers cut a long message up, but into far fewer pieces than this. */
const MOST_FRAGMENTS = 4096;

/** Lets WebSockets in to a service, each within its limits. */
export class Gate {
  readonly #service: Service;
  readonly #queues: Queues;
  readonly #server: WebSocketServer;
  /** A client counts until its last message has been handled, which may be after its socket has closed. */
  readonly #callers = new Map<Inbox, Promise<void>>();

  constructor(service: Service, queues: Queues) {
    const { path, protocol, limits } = service;
    this.#service = service;
    this.#queues = queues;
    this.#server = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      path,
      maxPayload: limits.messageBytes,
      maxFragments: MOST_FRAGMENTS,
      handleProtocols: (offered) => (protocol && offered.has(protocol) ? protocol : false),
      verifyClient: (_, decide) => decide(this.connections < limits.connections, 503),
    });
  }

  get connections(): number {
    return this.#callers.size;
  }

  isFor(request: IncomingMessage): boolean {
    return this.#server.shouldHandle(request) === true;
  }

  /** A request for another path, or a malformed one, is answered with a status of 400 or so. */
  admit(request: IncomingMessage, wire: Duplex, head: Buffer): void {
    const { path, protocol, limits } = this.#service;
    this.#server.handleUpgrade(request, wire, head, (socket) => {
      const inbox = new Inbox(socket, limits, this.#queues.unread);
      const caller: Caller = {
        outbox: new Outbox(socket, Boolean(protocol), this.#queues.unsent),
        dismiss: () => socket.close(),
        cutOff: () => inbox.close(),
      };
      const reader = this.#service.accept(caller, new URLSearchParams(request.url?.slice(path.length)));
      const ended = inbox.read(wire, reader).then(() => void this.#callers.delete(inbox));
      this.#callers.set(inbox, ended);
    });
  }

  async close(): Promise<void> {
    this.#server.close();
    for (const inbox of this.#callers.keys()) inbox.close();
    await Promise.all(this.#callers.values());
    await this.#service.close();
  }
}
