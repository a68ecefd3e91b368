import { sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

// Not `crypto.subtle`: a plain HTTP page has none, and the rules need an answer at once.
export function hashBytes(text: string): Uint8Array {
  return sha512(utf8ToBytes(text));
}

/** A 96-bit name for the parts, in hex. */
export function hashOf(...parts: unknown[]): string {
  return bytesToHex(hashBytes(JSON.stringify(parts)).subarray(0, 12));
}

/** 256 unguessable bits, in hex. */
export function freshSecret(): string {
  return bytesToHex(randomBytes(32));
}
