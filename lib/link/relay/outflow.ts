import type { Cancel, Clock } from '../../core/clock.ts';
import { MOST_QUEUED_BYTES } from '../link.ts';
import { writeFrame } from './frames.ts';
import type { RelaySocket } from './socket.ts';

/** How much may be on its way to the relay. More would only make a ping wait behind somebody else's deck. */
const WINDOW_BYTES = 64_000;
const TICK_MS = 2_000;
const TICKS = { untilAsked: 3, untilDead: 7 };

interface Lane {
  frames: { topic: string; frame: Uint8Array }[];
  bytes: number;
}

interface OutflowOptions {
  socket: RelaySocket;
  /** The socket's own topic. */
  inbox: string;
  clock: Clock;
  dead(): void;
}

/**
 * Shares one socket between links, a frame from each in turn. Echoes, which it publishes to itself, show how much has
 * got through, and that the socket is alive.
 */
export class Outflow {
  readonly #options: OutflowOptions;
  /** Those with something to send, by link. The next in turn is first. */
  readonly #lanes = new Map<string, Lane>();
  #sent = 0;
  #askedAt = 0;
  #through = 0;
  #quietTicks = 0;
  #stopTicking: Cancel | undefined;
  #closesWhenEmpty = false;

  constructor(options: OutflowOptions) {
    this.#options = options;
    this.#tickAgain();
  }

  /** False, with nothing queued, if too much is already waiting on that link. */
  post(link: string, topic: string, frame: Uint8Array): boolean {
    const lane = this.#lanes.get(link) ?? { frames: [], bytes: 0 };
    if (!this.#stopTicking || lane.bytes > MOST_QUEUED_BYTES) return false;
    lane.frames.push({ topic, frame });
    lane.bytes += frame.length;
    this.#lanes.set(link, lane);
    this.#flush();
    return true;
  }

  /** An echo holds the count's low 32 bits. Anybody can forge one, which at worst lets more go at once. */
  hearEcho(count: number): void {
    if (!this.#stopTicking) return;
    this.#through = Math.max(this.#through, this.#sent - ((this.#sent - count) >>> 0));
    this.#quietTicks = 0;
    // From here, since a hidden page's timers are throttled only while each is set by the last.
    this.#tickAgain();
    this.#flush();
  }

  closeWhenEmpty(): void {
    this.#closesWhenEmpty = true;
    this.#flush();
  }

  close(): void {
    if (!this.#stopTicking) return;
    this.#stopTicking();
    this.#stopTicking = undefined;
    this.#lanes.clear();
    this.#options.socket.close();
  }

  #flush(): void {
    for (const [link, lane] of this.#lanes) {
      if (this.#sent - this.#through >= WINDOW_BYTES) return;
      const { topic, frame } = lane.frames.shift() as Lane['frames'][number];
      lane.bytes -= frame.length;
      this.#lanes.delete(link);
      if (lane.frames.length > 0) this.#lanes.set(link, lane);
      this.#options.socket.publish(topic, frame);
      this.#sent += frame.length;
      if (this.#sent - this.#askedAt >= WINDOW_BYTES / 4) this.#askForEcho();
    }
    if (this.#closesWhenEmpty) this.close();
  }

  #askForEcho(): void {
    const { socket, inbox } = this.#options;
    this.#askedAt = this.#sent;
    socket.publish(inbox, writeFrame({ kind: 'echo', count: this.#sent }));
  }

  #tickAgain(): void {
    this.#stopTicking?.();
    this.#stopTicking = this.#options.clock.after(TICK_MS, () => {
      if (++this.#quietTicks >= TICKS.untilDead) return this.#options.dead();
      this.#tickAgain();
      if (this.#lanes.size > 0 || this.#quietTicks >= TICKS.untilAsked) this.#askForEcho();
    });
  }
}
