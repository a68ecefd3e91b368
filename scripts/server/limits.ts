// Every bound on what clients can make the server hold or do. docs/building/hosting.md has them as a table.

const KB = 1024;
const MB = 1024 * KB;

/** What one kind of WebSocket is allowed. */
export interface SocketLimits {
  connections: number;
  /** Of one WebSocket message. */
  messageBytes: number;
  bytesPerSecond: number;
  burstBytes: number;
}

export const HTTP_LIMITS = {
  /** WebSockets included. */
  connections: 8000,
  headerBytes: 16 * KB,
  /** For the TLS handshake, and again for a whole request. */
  requestMs: 10_000,
  idleMs: 30_000,
  pipelined: 8,
  compressedAtOnce: 32,
};

export const BROKER_LIMITS = {
  connections: 2500,
  messageBytes: 32 * KB,
  bytesPerSecond: 256 * KB,
  /** Thirty dials at once, each an offer and a dozen candidates, come to half of this. */
  burstBytes: MB,
  idLength: 128,
  silenceMs: 90_000,
  /** How long a message waits for an absent id. */
  waitMs: 5000,
  waitingBytesEach: MB,
  waitingBytesInAll: 16 * MB,
};

export const RELAY_LIMITS = {
  connections: 2500,
  /** A browser may put a whole burst of packets in one message. */
  messageBytes: 4 * MB,
  bytesPerSecond: 2 * MB,
  /** A deck for 19 guests is 2.5 MB. */
  burstBytes: 4 * MB,
  connectMs: 10_000,
  keepaliveSeconds: 300,
  topicsEach: 8,
  /** Or one message could cost thousands of writes. */
  subscribersEach: 64,
};

/** The totals are for the broker and the relay together. */
export const QUEUE_LIMITS = {
  unsentBytesEach: 4 * MB,
  unsentBytesInAll: 32 * MB,
  /** How long a client with a queue may take nothing from it. */
  stallMs: 60_000,
  unreadBytesInAll: 32 * MB,
};

/** Keeping a message costs memory beside its bytes, and tiny ones would otherwise be nearly free. */
export function weightOf(message: Uint8Array): number {
  return message.length + 512;
}
