import type { Client } from 'aedes';
import { TOPIC_PATTERN } from '../../lib/link/relay/topics.ts';
import { RELAY_LIMITS } from './limits.ts';

/** Who may listen to what on the relay. aedes keeps no count. */
export class Subscriptions {
  readonly #topicsOf = new WeakMap<Client, Set<string>>();
  readonly #subscribers = new Map<string, number>();

  /** Whether the client may have the topic. If so, it is counted. */
  add(client: Client, topic: string): boolean {
    const topics = this.#topicsOf.get(client) ?? new Set();
    if (topics.has(topic)) return true;
    const subscribers = this.#subscribers.get(topic) ?? 0;
    const hasRoom = topics.size < RELAY_LIMITS.topicsEach && subscribers < RELAY_LIMITS.subscribersEach;
    if (!hasRoom || !TOPIC_PATTERN.test(topic)) return false;
    this.#topicsOf.set(client, topics.add(topic));
    this.#subscribers.set(topic, subscribers + 1);
    return true;
  }

  remove(client: Client, topic: string): void {
    if (!this.#topicsOf.get(client)?.delete(topic)) return;
    const others = (this.#subscribers.get(topic) ?? 0) - 1;
    if (others > 0) this.#subscribers.set(topic, others);
    else this.#subscribers.delete(topic);
  }
}
