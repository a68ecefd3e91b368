import type { Taste } from '../bots/taste.ts';
import type { Clock } from '../core/clock.ts';
import type { Pile } from '../decks/card.ts';
import type { RelayAccess } from '../link/relay/access.ts';
import type { Transport } from '../link/transport.ts';
import type { TraceEvent } from './connection/trace.ts';
import type { Signer } from './signer.ts';
import type { DeckRef } from './view.ts';

/** Where decks are kept between launches, as the text that their hash names. */
export interface DeckCache {
  find(ref: DeckRef): Promise<string | undefined>;
  keep(hash: string, text: string): void;
}

/** All that the room code takes from the world. The simulation passes in its own. */
export interface Environment {
  clock: Clock;
  /** Null in a room that uses no server, and in a browser that can make no link through one. */
  broker: Transport | null;
  /** Null in a room that uses no server. */
  relay: RelayAccess | null;
  /** Links that people make by pasting codes. */
  pairing: Transport;
  signer: Signer;
  /** A fresh unguessable string. */
  secret(): string;
  /** From 0 to 1, for what need not be secret. */
  chance(): number;
  deckCache: DeckCache;
  /** Higher the more recently this browser's rooms met a card, and 0 if they never have. */
  lastSeen(pile: Pile, title: string): number;
  taste: Taste;
  phone: boolean;
  trace(event: TraceEvent): void;
}

export function usesServers({ broker, relay }: Environment): boolean {
  return Boolean(broker ?? relay);
}
