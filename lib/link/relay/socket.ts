/** A connection to a relay. What is published may be lost or repeated, and anybody may read or write any topic. */
export interface RelaySocket {
  publish(topic: string, payload: Uint8Array): void;
  /** Lets what has been published drain first. The listener hears nothing more. */
  close(): void;
}

interface RelayListener {
  message(payload: Uint8Array): void;
  closed(): void;
}

/** Resolves once the topics are subscribed to, or with nothing if that fails or the signal aborts first. */
export type OpenRelay = (
  topics: string[],
  listener: RelayListener,
  signal: AbortSignal,
) => Promise<RelaySocket | undefined>;
