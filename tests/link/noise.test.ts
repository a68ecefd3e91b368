import { randomBytes, scryptSync } from 'node:crypto';
import fc from 'fast-check';
import Cipher from 'noise-handshake/cipher.js';
import Noise from 'noise-handshake/noise.js';
import { describe, expect, it } from 'vitest';
import { call, hearCall, PROLOGUE, seal, unseal } from '../../lib/link/relay/noise.ts';
import { relayDoorFor } from '../../lib/link/relay/slow-hash.ts';

const psk = randomBytes(32);
const [text, bytes] = [(given) => Buffer.from(given).toString(), (given) => Buffer.from(given)];

function theirs(isCaller) {
  const noise = new Noise('NNpsk0', isCaller, null, { psk });
  noise.initialise(bytes(PROLOGUE));
  return noise;
}

function expectToTalk(session, noise) {
  const [sending, receiving] = [new Cipher(noise.tx), new Cipher(noise.rx)];
  expect(bytes(session.hash)).toEqual(noise.hash);
  for (const count of [0, 1, 2]) {
    expect(text(unseal(session.receiveKey, count, sending.encrypt(bytes('to us'))))).toBe('to us');
    expect(text(receiving.decrypt(bytes(seal(session.sendKey, count, bytes('to them')))))).toBe('to them');
  }
}

describe('the handshake agrees with another implementation of Noise', () => {
  it('as the caller', () => {
    const [ours, noise] = [call(psk, randomBytes(32), bytes('knock')), theirs(false)];
    expect(text(noise.recv(bytes(ours.message)))).toBe('knock');
    const { payload, session } = ours.finish(noise.send(bytes('come in')));
    expect(text(payload)).toBe('come in');
    expectToTalk(session, noise);
  });

  it('as the callee', () => {
    const noise = theirs(true);
    const heard = hearCall(psk, noise.send(bytes('knock')));
    const { message, session } = heard.answer(randomBytes(32), bytes('come in'));
    expect([text(heard.payload), text(noise.recv(bytes(message)))]).toEqual(['knock', 'come in']);
    expectToTalk(session, noise);
  });
});

it('a message under another key, or with any bit changed or any end cut off, is refused and spoils nothing', () => {
  const ours = call(psk, randomBytes(32), bytes('knock'));
  const { message } = hearCall(psk, ours.message).answer(randomBytes(32), bytes('come in'));
  const spoiled = fc.property(fc.nat(), fc.boolean(), (place, cuts) => {
    const spoil = (whole) =>
      cuts
        ? whole.subarray(0, place % whole.length)
        : whole.map((byte, at) => (at === place % whole.length ? byte ^ (1 << (place % 8)) : byte));
    expect([hearCall(psk, spoil(ours.message)), ours.finish(spoil(message))]).toEqual([undefined, undefined]);
  });
  fc.assert(spoiled, { seed: 1, numRuns: 100 });
  expect(hearCall(randomBytes(32), ours.message)).toBeUndefined();
  expect(text(ours.finish(message).payload)).toBe('come in');
});

it('a room’s door at the relay is the scrypt of its code, at the cost that the protocol states', async () => {
  const cost = { N: 2 ** 16, r: 8, p: 1, maxmem: 2 ** 27 };
  expect(await relayDoorFor('K7QM4XRP')).toBe(
    scryptSync('K7QM4XRP', 'windfall relay door 1', 32, cost).toString('hex'),
  );
});
