import { describe, expect, it, vi } from 'vitest';
import { PairingTransport } from '../../lib/link/pairing-transport.ts';
import { OWN_RELAY, World } from '../support/world.ts';
import { CONTRACT } from './contract.ts';

// tests/e2e/transports.test.ts holds PeerJS, pasted codes and MQTT to the same contract, in a browser.

const IN_MEMORY = {
  'the simulation’s network': ({ broker }) => broker,
  'sealed links through its relay': ({ relay }) => relay.at(OWN_RELAY),
};

describe.each(Object.entries(IN_MEMORY))('%s', (_, transportIn) => {
  it.each(Object.entries(CONTRACT))('%s', async (_, { observe, expected }) => {
    const world = new World();
    const rig = {
      party: () => ({ transport: transportIn(world.browser().environment()) }),
      introduce() {},
      freshId: world.secret,
      sleep: (ms) => new Promise((wake) => world.clock.after(ms, wake)),
    };
    expect(await world.outcomeOf(observe(rig))).toEqual(expected);
  });
});

describe('a paired link', () => {
  const forever = new AbortController().signal;
  const someLink = () => ({ close: vi.fn() });

  it('that opens before its room is dialled is kept for that dial alone', async () => {
    const [transport, link] = [new PairingTransport(), someLink()];
    transport.putThroughDial('OURS', link);
    const registration = await transport.claim('ME', () => {}, forever);
    const elsewhere = registration.dial('THEIRS', forever);
    expect(await registration.dial('OURS', forever)).toBe(link);
    registration.release();
    expect([await elsewhere, link.close.mock.calls]).toEqual(['broker-down', []]);
  });

  it('is closed if nobody has a use for it', async () => {
    const transport = new PairingTransport();
    const [call, replaced, neverDialled] = [someLink(), someLink(), someLink()];
    transport.putThroughCall(call);
    const registration = await transport.claim('ME', () => {}, forever);
    transport.putThroughDial('OURS', replaced);
    transport.putThroughDial('OURS', neverDialled);
    registration.release();
    for (const link of [call, replaced, neverDialled]) expect(link.close).toHaveBeenCalledOnce();
  });
});
