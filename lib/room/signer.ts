import * as ed25519 from '@noble/ed25519';
import { sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** A member's key pair, made for one room. Keys and signatures are hex. */
export interface Signer {
  key: string;
  sign(text: string): string;
  verify(key: string, text: string, signature: string): boolean;
}

export function signerFrom(secret: string): Signer {
  ed25519.hashes.sha512 = sha512;
  const secretKey = hexToBytes(secret);
  return {
    key: bytesToHex(ed25519.getPublicKey(secretKey)),
    sign: (text) => bytesToHex(ed25519.sign(utf8ToBytes(text), secretKey)),
    verify: (key, text, signature) =>
      ed25519.verify(hexToBytes(signature), utf8ToBytes(text), hexToBytes(key), { zip215: false }),
  };
}
