import { utf8ToBytes } from '@noble/hashes/utils.js';
import { type Clock, later, onAbort, sleep, within } from '../../core/clock.ts';
import { hashBytes, hashOf } from '../../core/hash.ts';
import { rateLimit } from '../../core/rate-limit.ts';
import type { Link } from '../link.ts';
import { DIAL_MS, type DialFailure, type Registration } from '../transport.ts';
import { type Frame, readFrame, writeFrame } from './frames.ts';
import { call, hearCall, type Session } from './noise.ts';
import { Outflow } from './outflow.ts';
import { SealedLink } from './sealed-link.ts';
import type { OpenRelay } from './socket.ts';
import { TOPIC_PATTERN, topicFor } from './topics.ts';

/** A call is made again after each of these pauses: it may have been lost, or its callee may only just have come. */
const CALL_AGAIN_MS = [400, 600, 1_000, 2_000, 4_000];
/** Each answer costs a key exchange, and a stranger can send old calls again. */
const ANSWERS = { burst: 64, perSecond: 8 };
/** Even junk costs some hashing, and a flood of it must leave time for those who are in. */
const CALLS_HEARD = { burst: 300, perSecond: 200 };
const LINK_ID_LENGTH = 24;

export interface RelayWorld {
  open: OpenRelay;
  clock: Clock;
  /** A fresh unguessable string. */
  secret(): string;
}

interface RelayRegistrationOptions extends RelayWorld {
  id: string;
  answer(link: Link): void;
  /** The ids of the links that this browser has lately called or answered on. */
  met: Pick<Set<string>, 'has'> & { add(link: string): void };
}

/** One socket at the relay: it takes calls at an id, makes calls, and carries the links that come of both. */
export class RelayRegistration implements Registration {
  readonly lost: Promise<void>;
  readonly #options: RelayRegistrationOptions;
  readonly #inbox: string;
  readonly #held = new AbortController();
  readonly #links = new Map<string, SealedLink>();
  /** By link: what to do with an answer to this end's call, and with a repeat of a call that it has answered. */
  readonly #dials = new Map<string, (answer: Uint8Array) => void>();
  readonly #unproved = new Map<string, () => void>();
  readonly #mayHear: () => boolean;
  readonly #mayAnswer: () => boolean;
  #outflow: Outflow | undefined;

  constructor(options: RelayRegistrationOptions) {
    this.#options = options;
    this.#inbox = topicFor(options.secret());
    this.#mayHear = rateLimit(options.clock, CALLS_HEARD);
    this.#mayAnswer = rateLimit(options.clock, ANSWERS);
    this.lost = new Promise((resolve) => onAbort(this.#held.signal, resolve));
  }

  async open(signal: AbortSignal): Promise<boolean> {
    const { open, id, clock } = this.#options;
    const dead = (): void => this.#die();
    const socket = await open(
      [topicFor(id), this.#inbox],
      { message: (bytes) => this.#hear(bytes), closed: dead },
      signal,
    );
    this.#outflow = socket && new Outflow({ socket, inbox: this.#inbox, clock, dead });
    return socket !== undefined;
  }

  dial(id: string, signal: AbortSignal): Promise<Link | DialFailure> {
    const { clock, secret, met } = this.#options;
    const link = hashOf(secret());
    const calling = call(sharedKeyFor(id), keyFrom(secret()), utf8ToBytes(link + this.#inbox));
    const frame = writeFrame({ kind: 'call', body: calling.message });
    const attempt = within(signal);
    // A host listens at the door that it dials to find a rival.
    met.add(link);
    void (async () => {
      for (const ms of [...CALL_AGAIN_MS, 0]) {
        if (attempt.signal.aborted || this.#held.signal.aborted) return;
        this.#outflow?.post(link, topicFor(id), frame);
        if (ms > 0) await sleep(clock, ms, attempt.signal);
      }
    })();
    return new Promise((resolve) => {
      this.#dials.set(link, (answer) => {
        const finished = calling.finish(answer);
        const inbox = new TextDecoder().decode(finished?.payload);
        if (!finished || !TOPIC_PATTERN.test(inbox)) return;
        const sealed = this.#link(link, inbox, finished.session);
        sealed.prove();
        resolve(sealed);
        attempt.abort();
      });
      const forget = onAbort(this.#held.signal, () => attempt.abort());
      onAbort(attempt.signal, () => {
        forget();
        this.#dials.delete(link);
        resolve(this.#held.signal.aborted ? 'broker-down' : 'absent');
      });
    });
  }

  release(): void {
    this.#held.abort();
    this.#closeIfIdle();
  }

  #hear(bytes: Uint8Array): void {
    const frame = readFrame(bytes);
    if (frame?.kind === 'call' && !this.#held.signal.aborted && this.#mayHear()) this.#answer(frame);
    if (frame?.kind === 'answer') this.#dials.get(frame.link)?.(frame.body);
    if (frame?.kind === 'data') this.#links.get(frame.link)?.take(frame);
    if (frame?.kind === 'echo') this.#outflow?.hearEcho(frame.count);
  }

  #answer({ body }: Frame): void {
    const { id, clock, secret, met, answer } = this.#options;
    const incoming = hearCall(sharedKeyFor(id), body);
    const text = new TextDecoder().decode(incoming?.payload);
    const [link, inbox] = [text.slice(0, LINK_ID_LENGTH), text.slice(LINK_ID_LENGTH)];
    if (!incoming || !/^[0-9a-f]+$/.test(link) || !TOPIC_PATTERN.test(inbox)) return;
    this.#unproved.get(link)?.();
    const answered =
      !met.has(link) && this.#mayAnswer() && incoming.answer(keyFrom(secret()), utf8ToBytes(this.#inbox));
    if (!answered) return;
    met.add(link);

    const waiting = within(this.#held.signal);
    let isProved = false;
    const sealed = this.#link(link, inbox, answered.session, () => {
      isProved = true;
      waiting.abort();
      answer(sealed);
    });
    let repeats = CALL_AGAIN_MS.length;
    const reply = (): unknown =>
      this.#outflow?.post(link, inbox, writeFrame({ kind: 'answer', link, body: answered.message }));
    this.#unproved.set(link, () => repeats-- > 0 && reply());
    later(clock, DIAL_MS, waiting.signal, () => waiting.abort());
    onAbort(waiting.signal, () => {
      this.#unproved.delete(link);
      if (!isProved) sealed.close();
    });
    reply();
  }

  #link(id: string, inbox: string, session: Session, proved?: () => void): SealedLink {
    const post = (frame: Uint8Array): boolean => this.#outflow?.post(id, inbox, frame) ?? false;
    const ended = (): void => {
      this.#links.delete(id);
      this.#closeIfIdle();
    };
    const link = new SealedLink({ id, session, post, proved, ended });
    this.#links.set(id, link);
    return link;
  }

  #closeIfIdle(): void {
    if (this.#held.signal.aborted && this.#links.size === 0) this.#outflow?.closeWhenEmpty();
  }

  #die(): void {
    this.#outflow?.close();
    this.#held.abort();
    for (const link of this.#links.values()) link.lose();
  }
}

function sharedKeyFor(id: string): Uint8Array {
  return keyFrom(`shared key ${id}`);
}

function keyFrom(secret: string): Uint8Array {
  return hashBytes(secret).subarray(0, 32);
}
