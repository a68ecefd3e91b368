import { BROKER_LIMITS, weightOf } from './limits.ts';

interface Dial {
  messages: Uint8Array[];
  bytes: number;
  timer: NodeJS.Timeout;
}

/** The broker's messages for ids that nobody has. They wait a little, in case somebody is about to claim one. */
export class Absent {
  bytes = 0;
  /** By the id dialled, and then by who dialled it. */
  readonly #dials = new Map<string, Map<string, Dial>>();
  readonly #bytesFrom = new Map<string, number>();
  readonly #expire: (from: string, to: string) => void;

  constructor(expire: (from: string, to: string) => void) {
    this.#expire = expire;
  }

  /** With no room the message is lost, but the dial still expires: clients take that as a sign of life. */
  keep(from: string, to: string, message: Uint8Array): void {
    const bytes = weightOf(message);
    const hasRoom =
      this.bytes + bytes <= BROKER_LIMITS.waitingBytesInAll &&
      (this.#bytesFrom.get(from) ?? 0) + bytes <= BROKER_LIMITS.waitingBytesEach;
    const begun = this.#dials.get(to)?.get(from);
    if (hasRoom) {
      const dial = begun ?? this.#begin(from, to);
      dial.messages.push(new Uint8Array(message));
      dial.bytes += bytes;
      this.#count(from, bytes);
    } else if (!begun) this.#expire(from, to);
  }

  collect(to: string): Uint8Array[] {
    return [...(this.#dials.get(to) ?? [])].flatMap(([from, dial]) => {
      this.#forget(from, to, dial);
      return dial.messages;
    });
  }

  clear(): void {
    for (const to of this.#dials.keys()) this.collect(to);
  }

  #begin(from: string, to: string): Dial {
    const timer = setTimeout(() => {
      this.#forget(from, to, dial);
      this.#expire(from, to);
    }, BROKER_LIMITS.waitMs);
    const dial: Dial = { messages: [], bytes: 0, timer };
    this.#dials.set(to, (this.#dials.get(to) ?? new Map<string, Dial>()).set(from, dial));
    return dial;
  }

  #forget(from: string, to: string, { bytes, timer }: Dial): void {
    clearTimeout(timer);
    this.#count(from, -bytes);
    const dials = this.#dials.get(to);
    dials?.delete(from);
    if (dials?.size === 0) this.#dials.delete(to);
  }

  #count(from: string, bytes: number): void {
    this.bytes += bytes;
    const sum = (this.#bytesFrom.get(from) ?? 0) + bytes;
    if (sum > 0) this.#bytesFrom.set(from, sum);
    else this.#bytesFrom.delete(from);
  }
}
