import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { freshSecret } from '../../lib/core/hash.ts';
import { PairingTransport } from '../../lib/link/pairing-transport.ts';
import { relayAccess } from '../../lib/link/relay/access.ts';
import { startServer } from '../../scripts/server.ts';
import { OWN_RELAY, World } from '../support/world.ts';
import { CONTRACT } from './contract.ts';

// tests/e2e/transports.test.ts holds PeerJS and pasted codes to the same contract, in a browser.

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

describe('sealed links over MQTT, through the server’s own relay', async () => {
  const server = await startServer({ host: '127.0.0.1', port: 0, ice: [] });
  afterAll(() => server.close());
  const url = `ws://127.0.0.1:${server.port}/relay`;
  const rig = {
    party: () => ({ transport: relayAccess(url).at(url) }),
    introduce() {},
    freshId: freshSecret,
    sleep,
  };

  it.each(Object.entries(CONTRACT))('%s', async (_, { observe, expected }) => {
    expect(await observe(rig)).toEqual(expected);
  });

  it('calls a relay that is not there down', async () => {
    const nowhere = `ws://127.0.0.1:${server.port}/nowhere`;
    expect(
      await relayAccess(nowhere)
        .at(nowhere)
        .claim('id', () => {}, new AbortController().signal),
    ).toBe('broker-down');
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
