import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { blake2b } from '@noble/hashes/blake2.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';

// The Noise protocol framework's NNpsk0 handshake:   -> psk, e    <- e, ee
// A test holds it to another implementation. What fails to open changes no state, so junk cannot spoil a handshake.

const PROTOCOL = 'Noise_NNpsk0_25519_ChaChaPoly_BLAKE2b';
export const PROLOGUE = utf8ToBytes('windfall relay 1');
const [KEY_BYTES, HASH_BYTES] = [32, 64];
const NOTHING = new Uint8Array();

/** What a finished handshake leaves: a key for each direction, and a hash that is the same at both ends. */
export interface Session {
  sendKey: Uint8Array;
  receiveKey: Uint8Array;
  hash: Uint8Array;
}

interface State {
  chain: Uint8Array;
  hash: Uint8Array;
  key: Uint8Array;
}

export interface Call {
  message: Uint8Array;
  finish(answer: Uint8Array): { payload: Uint8Array; session: Session } | undefined;
}

interface IncomingCall {
  payload: Uint8Array;
  answer(secretKey: Uint8Array, payload: Uint8Array): { message: Uint8Array; session: Session } | undefined;
}

/** `secretKey` is 32 fresh random bytes, here and in an answer. */
export function call(sharedKey: Uint8Array, secretKey: Uint8Array, payload: Uint8Array): Call {
  const mine = x25519.getPublicKey(secretKey);
  const sent = write(withEphemeral(begin(sharedKey), mine), payload);
  return {
    message: concatBytes(mine, sent.bytes),
    finish: (answer) =>
      unlessRefused(() => {
        const theirs = answer.subarray(0, KEY_BYTES);
        const agreed = withKey(withEphemeral(sent.state, theirs), x25519.getSharedSecret(secretKey, theirs));
        const { state, bytes } = read(agreed, answer.subarray(KEY_BYTES));
        return { payload: bytes, session: split(state, 'caller') };
      }),
  };
}

/** Nothing, unless the message was made with the shared key. It may still be an old one, sent again by anybody. */
export function hearCall(sharedKey: Uint8Array, message: Uint8Array): IncomingCall | undefined {
  const theirs = message.subarray(0, KEY_BYTES);
  const heard = unlessRefused(() =>
    read(withEphemeral(begin(sharedKey), theirs), message.subarray(KEY_BYTES)),
  );
  return (
    heard && {
      payload: heard.bytes,
      answer: (secretKey, payload) =>
        unlessRefused(() => {
          const mine = x25519.getPublicKey(secretKey);
          const agreed = withKey(withEphemeral(heard.state, mine), x25519.getSharedSecret(secretKey, theirs));
          const { state, bytes } = write(agreed, payload);
          return { message: concatBytes(mine, bytes), session: split(state, 'callee') };
        }),
    }
  );
}

/** `count` must never repeat under one key. */
export function seal(key: Uint8Array, count: number, bytes: Uint8Array): Uint8Array {
  return chacha20poly1305(key, nonceFor(count)).encrypt(bytes);
}

export function unseal(key: Uint8Array, count: number, sealed: Uint8Array): Uint8Array | undefined {
  return unlessRefused(() => chacha20poly1305(key, nonceFor(count)).decrypt(sealed));
}

function begin(sharedKey: Uint8Array): State {
  const name = new Uint8Array(HASH_BYTES);
  name.set(utf8ToBytes(PROTOCOL));
  const [chain, salt, key] = derive(name, sharedKey);
  return withHash(
    { chain, hash: blake2b(concatBytes(name, PROLOGUE)), key: key.subarray(0, KEY_BYTES) },
    salt,
  );
}

function withHash(state: State, bytes: Uint8Array): State {
  return { ...state, hash: blake2b(concatBytes(state.hash, bytes)) };
}

function withKey(state: State, material: Uint8Array): State {
  const [chain, key] = derive(state.chain, material);
  return { ...state, chain, key: key.subarray(0, KEY_BYTES) };
}

function withEphemeral(state: State, publicKey: Uint8Array): State {
  return withKey(withHash(state, publicKey), publicKey);
}

// Each handshake key seals one payload, so its count is always 0.

function write(state: State, payload: Uint8Array): { state: State; bytes: Uint8Array } {
  const bytes = chacha20poly1305(state.key, nonceFor(0), state.hash).encrypt(payload);
  return { state: withHash(state, bytes), bytes };
}

function read(state: State, sealed: Uint8Array): { state: State; bytes: Uint8Array } {
  const bytes = chacha20poly1305(state.key, nonceFor(0), state.hash).decrypt(sealed);
  return { state: withHash(state, sealed), bytes };
}

function split({ chain, hash }: State, part: 'caller' | 'callee'): Session {
  const [first, second] = derive(chain, NOTHING);
  const [sendKey, receiveKey] = part === 'caller' ? [first, second] : [second, first];
  return { sendKey: sendKey.subarray(0, KEY_BYTES), receiveKey: receiveKey.subarray(0, KEY_BYTES), hash };
}

function derive(chain: Uint8Array, material: Uint8Array): [Uint8Array, Uint8Array, Uint8Array] {
  const bytes = hkdf(blake2b, material, chain, NOTHING, 3 * HASH_BYTES);
  const part = (nth: number): Uint8Array => bytes.subarray(nth * HASH_BYTES, (nth + 1) * HASH_BYTES);
  return [part(0), part(1), part(2)];
}

function nonceFor(count: number): Uint8Array {
  const nonce = new Uint8Array(12);
  new DataView(nonce.buffer).setBigUint64(4, BigInt(count), true);
  return nonce;
}

/** The primitives throw at a bad tag, a short message or a weak public key. */
function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
