import { scryptAsync } from '@noble/hashes/scrypt.js';
import { bytesToHex } from '@noble/hashes/utils.js';

/** 64 MiB. Part of the protocol: docs/building/relay.md gives what it costs. */
const COST = { N: 2 ** 16, r: 8, p: 1, dkLen: 32 };

/** A room's id at the relay. Anybody may see its topic, and a code has only 40 bits, so each guess has to be dear. */
export async function relayDoorFor(code: string): Promise<string> {
  return bytesToHex(await scryptAsync(code, 'windfall relay door 1', COST));
}
