import { bytesToHex, concatBytes, hexToBytes } from '@noble/hashes/utils.js';

// What is published at the relay. Each has the same head, in the clear:  kind (1) · link (12) · count (4) · body.

const KINDS = ['call', 'answer', 'data', 'echo'] as const;
const LINK_BYTES = 12;
const COUNT_AT = 1 + LINK_BYTES;
export const HEAD_BYTES = COUNT_AT + 4;

export interface Frame {
  kind: (typeof KINDS)[number];
  /** The link's id, in hex. A call keeps it in its sealed body, so that nobody else can answer. */
  link: string;
  /** A data frame's place on its link, or how many bytes were sent before an echo. */
  count: number;
  body: Uint8Array;
}

const BLANK: Omit<Frame, 'kind'> = { link: '00'.repeat(LINK_BYTES), count: 0, body: new Uint8Array() };

export function writeFrame(frame: Pick<Frame, 'kind'> & Partial<Frame>): Uint8Array {
  const { kind, link, count, body } = { ...BLANK, ...frame };
  const bytes = concatBytes(Uint8Array.of(KINDS.indexOf(kind)), hexToBytes(link), new Uint8Array(4), body);
  new DataView(bytes.buffer).setUint32(COUNT_AT, count);
  return bytes;
}

export function readFrame(bytes: Uint8Array): Frame | undefined {
  const kind = bytes.length >= HEAD_BYTES ? KINDS[bytes[0] ?? -1] : undefined;
  return (
    kind && {
      kind,
      link: bytesToHex(bytes.subarray(1, COUNT_AT)),
      count: new DataView(bytes.buffer, bytes.byteOffset).getUint32(COUNT_AT),
      body: bytes.subarray(HEAD_BYTES),
    }
  );
}
