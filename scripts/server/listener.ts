import { createServer as createHttpServer, type IncomingMessage, type RequestListener } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { HTTP_LIMITS } from './limits.ts';

export interface Address {
  host: string;
  /** 0 takes any free one. */
  port: number;
  tls?: { cert: Buffer; key: Buffer };
}

export interface Server {
  port: number;
  close(): Promise<void>;
}

/** What a browser or a proxy asks for. Express gives anything else to a URL parser that writes warnings. */
const PATH = /^\/[^#\s]*$/;

/** Node starts on all the requests that a client sends in a row, and each would hold a file open. */
function oneAtATime(answer: RequestListener): RequestListener {
  const waiting = new WeakMap<Socket, number>();
  const count = (socket: Socket, change: number): number => {
    const sum = (waiting.get(socket) ?? 0) + change;
    waiting.set(socket, sum);
    return sum;
  };
  return (request, response) => {
    const { socket } = request;
    if (response.socket) answer(request, response);
    else if (count(socket, 1) > HTTP_LIMITS.pipelined) socket.destroy();
    else {
      response.once('socket', () => {
        count(socket, -1);
        // Node is still handing the socket over, and would finish a prompt answer twice.
        process.nextTick(answer, request, response);
      });
    }
  };
}

/** The port, and the limits that hold before anybody looks at a request. */
export async function listen(
  { host, port, tls }: Address,
  answer: RequestListener,
  upgrade: (request: IncomingMessage, wire: Duplex, head: Buffer) => void,
): Promise<Server> {
  const { connections, headerBytes, requestMs, idleMs } = HTTP_LIMITS;
  const options = {
    maxHeaderSize: headerBytes,
    headersTimeout: requestMs,
    requestTimeout: requestMs,
    connectionsCheckingInterval: Math.ceil(requestMs / 10),
  };
  const server = tls
    ? createHttpsServer({ ...options, ...tls, handshakeTimeout: requestMs })
    : createHttpServer(options);
  server.maxConnections = connections;
  server.timeout = idleMs;
  server.on('upgrade', upgrade).on(
    'request',
    oneAtATime((request, response) => {
      if (PATH.test(request.url ?? '')) answer(request, response);
      else response.writeHead(400).end();
    }),
  );
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  // The listener stays: a later error is a connection that could not be accepted, and the next may be.
  await new Promise<void>((listening, failed) => server.on('error', failed).listen(port, host, listening));

  return {
    port: (server.address() as AddressInfo).port,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        for (const socket of sockets) socket.destroy();
      }),
  };
}
