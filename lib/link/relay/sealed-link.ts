import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { Arrivals } from '../arrivals.ts';
import type { Link, LinkListener } from '../link.ts';
import { type Frame, HEAD_BYTES, writeFrame } from './frames.ts';
import { type Session, seal, unseal } from './noise.ts';
import { LONGEST_FRAME } from './topics.ts';

// Under the seal, a frame is some bytes, then one of these marks, then zeros.
const MARK = { more: 1, last: 2, close: 3 };
/** Frames are padded to a multiple of this, so that a length does not give away a card or a name. */
const BLOCK_BYTES = 128;
const TAG_BYTES = 16;
const LONGEST_PART = Math.floor((LONGEST_FRAME - HEAD_BYTES - TAG_BYTES) / BLOCK_BYTES) * BLOCK_BYTES - 1;
/** As much as a data channel takes. */
const LONGEST_MESSAGE_BYTES = 262_144;

interface SealedLinkOptions {
  id: string;
  session: Session;
  /** False if too much is waiting to go. */
  post(frame: Uint8Array): boolean;
  /** The other end has shown that it is there now, which a call alone does not: that may be an old one sent again. */
  proved?(): void;
  ended(): void;
}

/** A link whose frames cross a relay. A forged, altered or repeated one is ignored, and a missing one ends the link. */
export class SealedLink implements Link {
  readonly binding: string;
  readonly relayed = true;
  readonly #options: SealedLinkOptions;
  readonly #arrivals = new Arrivals();
  #sent = 0;
  #taken = 0;
  #parts: Uint8Array = new Uint8Array();

  constructor(options: SealedLinkOptions) {
    this.#options = options;
    this.binding = bytesToHex(options.session.hash);
  }

  /** The caller's first frame, with nothing in it. */
  prove(): void {
    this.#post(MARK.more);
  }

  send(text: string): void {
    let rest: Uint8Array = utf8ToBytes(text);
    for (; rest.length > LONGEST_PART; rest = rest.subarray(LONGEST_PART))
      this.#post(MARK.more, rest.subarray(0, LONGEST_PART));
    this.#post(MARK.last, rest);
  }

  close(): void {
    this.lose();
    this.#arrivals.close();
  }

  listen(listener: LinkListener): void {
    this.#arrivals.listen(listener);
  }

  take({ count, body }: Frame): void {
    const padded = count >= this.#taken && unseal(this.#options.session.receiveKey, count, body);
    if (!padded) return;
    const markAt = padded.findLastIndex((byte) => byte !== 0);
    if (count > this.#taken++) this.lose();
    else if (padded[markAt] === MARK.close) this.#end();
    else {
      if (count === 0) this.#options.proved?.();
      this.#gather(padded.subarray(0, markAt), padded[markAt] === MARK.last);
    }
  }

  /** Ends it at both ends, and tells this end's listener. */
  lose(): void {
    if (this.#arrivals.isOpen) this.#options.post(this.#frame(MARK.close));
    this.#end();
  }

  #gather(part: Uint8Array, isLast: boolean): void {
    const bytes = concatBytes(this.#parts, part);
    this.#parts = isLast ? new Uint8Array() : bytes;
    const isTaken =
      bytes.length <= LONGEST_MESSAGE_BYTES &&
      (!isLast || this.#arrivals.put(new TextDecoder().decode(bytes)));
    if (!isTaken) this.lose();
  }

  #post(mark: number, part?: Uint8Array): void {
    if (this.#arrivals.isOpen && !this.#options.post(this.#frame(mark, part))) this.#end();
  }

  #frame(mark: number, part: Uint8Array = new Uint8Array()): Uint8Array {
    const { id, session } = this.#options;
    const padded = new Uint8Array(Math.ceil((part.length + 1) / BLOCK_BYTES) * BLOCK_BYTES);
    padded.set(part);
    padded[part.length] = mark;
    const count = this.#sent++;
    return writeFrame({ kind: 'data', link: id, count, body: seal(session.sendKey, count, padded) });
  }

  #end(): void {
    if (!this.#arrivals.isOpen) return;
    this.#arrivals.lose();
    this.#options.ended();
  }
}
