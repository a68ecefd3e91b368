import { LONGEST_FRAME } from '../../lib/link/relay/topics.ts';

// A packet's first byte: its type and its flags.
const CONNECT = 0x10;
/** At QoS 0, and not retained. */
export const PUBLISH = 0x30;
const SUBSCRIBE = 0x82;
const UNSUBSCRIBE = 0xa2;
const PINGREQ = 0xc0;
const DISCONNECT = 0xe0;

/** All that a client may send, with the longest body of each in bytes. */
const LONGEST_BODY = new Map([
  [CONNECT, 256],
  [PUBLISH, LONGEST_FRAME + 256],
  [SUBSCRIBE, 1024],
  [UNSUBSCRIBE, 1024],
  [PINGREQ, 0],
  [DISCONNECT, 0],
]);

const LONGEST_HEADER_BYTES = 5;
/** How the body of a CONNECT begins in MQTT 3.1.1. */
const VERSION = Buffer.from('\x00\x04MQTT\x04');

/** Nothing, while the header is not whole. Its length has seven bits a byte, and the eighth says that more follow. */
function bodyLengthIn([first = 0, ...digits]: number[]): number | undefined {
  const length = digits.reduce((sum, digit, place) => sum + (digit & 0x7f) * 128 ** place, 0);
  if (length > (LONGEST_BODY.get(first) ?? -1) || digits.length >= LONGEST_HEADER_BYTES) {
    throw new Error('The relay takes no such packet.');
  }
  return (digits.at(-1) ?? 0x80) < 0x80 ? length : undefined;
}

/**
 * Cuts one client's bytes into MQTT packets, and throws at the header of one that is not allowed.
 * aedes has no limit of its own: it would collect the 256 MB that a header can announce.
 */
export function packetSplitter(): (bytes: Buffer) => Iterable<Buffer> {
  let header: number[] = [];
  let packet: Buffer | undefined;
  let filled = 0;
  return function* (bytes) {
    for (let at = 0; at < bytes.length; ) {
      if (!packet) {
        header.push(bytes.readUInt8(at++));
        const bodyLength = bodyLengthIn(header);
        if (bodyLength === undefined) continue;
        packet = Buffer.allocUnsafe(header.length + bodyLength);
        packet.set(header);
        filled = header.length;
      }
      const copied = bytes.copy(packet, filled, at);
      at += copied;
      filled += copied;
      if (filled < packet.length) return;
      if (packet[0] === CONNECT && packet.indexOf(VERSION) !== header.length) {
        throw new Error('The relay speaks MQTT 3.1.1 only.');
      }
      yield packet;
      packet = undefined;
      header = [];
    }
  };
}
