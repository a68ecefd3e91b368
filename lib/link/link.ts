export const MOST_QUEUED_BYTES = 1_000_000;

/** A reliable, ordered pipe for text between two browsers. It may die without saying so. */
export interface Link {
  /** The same at both ends and at no other link's, so that a signature cannot be passed along. */
  readonly binding: string;
  /** Whether it goes through the relay, and not over WebRTC. */
  readonly relayed?: boolean;
  /** Closes the link instead if too much is already waiting to go. */
  send(text: string): void;
  /** Lets what has been sent drain first. The listener hears nothing more. */
  close(): void;
  /** Call once. Whatever has arrived so far is delivered first. */
  listen(listener: LinkListener): void;
}

export interface LinkListener {
  /** A stranger can send anything, not only text. */
  data(data: unknown): void;
  closed(): void;
}
