import { hashBytes, hashOf } from '../core/hash.ts';
import { brokerId } from '../link/broker-id.ts';
import { CODE_ALPHABET, CODE_LENGTH, standsOut } from './code.ts';

/** A dead host's id stays taken for up to 90 s, so each code has spares for those who follow. */
const DOORS = 4;

export function codeFrom(secret: string): string {
  const bytes = hashBytes(secret).subarray(0, CODE_LENGTH);
  const code = Array.from(bytes, (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join('');
  return standsOut(code) ? code : codeFrom(`${secret}+`);
}

/** The broker ids at which a room's host may be found. The broker never sees the code itself. */
export function doorsFor(code: string): string[] {
  return Array.from({ length: DOORS }, (_, door) => brokerId('door', code, door));
}

/** Shows knowledge of the code without giving it away, and is of no use on another link or to another key. */
export function passFor(code: string, binding: string, key: string): string {
  return hashOf('pass', code, binding, key);
}
