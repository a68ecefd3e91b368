import { expect, it, onTestFinished, vi } from 'vitest';
import { fieldsOf, readFields } from '../../lib/link/server-fields.ts';
import { PUBLIC_SERVERS } from '../../lib/link/servers.ts';
import { defaultsFrom } from '../../scripts/build-defaults.ts';

const usual = fieldsOf(PUBLIC_SERVERS, '');

it('the default servers come back from their own form unchanged', () => {
  expect(readFields(usual)).toEqual({ servers: PUBLIC_SERVERS, pageUrl: '' });
});

it('addresses are read as people paste them', () => {
  const typed = {
    broker: ' HTTPS://example.org/play ',
    relay: 'example.org/relay',
    stun: 'example.org:3478',
    turn: '"turn://example.org", "TURNS:example.org:443?transport=tcp"',
    username: 'me ',
    credential: 'secret',
    relayOnly: true,
    pageUrl: 'example.org/windfall/#K7QM-4XRP',
  };
  expect(readFields(typed)).toEqual({
    servers: {
      broker: 'wss://example.org/play',
      ice: [
        { urls: ['stun:example.org:3478'] },
        {
          urls: ['turn:example.org', 'turns:example.org:443?transport=tcp'],
          username: 'me',
          credential: 'secret',
        },
      ],
      relay: 'wss://example.org/relay',
      relayOnly: true,
    },
    pageUrl: 'https://example.org/windfall/',
  });
});

it.each([
  ['broker', { broker: '' }],
  ['broker', { broker: 'ftp://example.org' }],
  ['relay', { relay: 'turn://example.org' }],
  ['relay', { relay: 'turn:example.org:3478' }],
  ['stun', { stun: 'turn:example.org' }],
  ['turn', { turn: 'turn:example.org:99999' }],
  ['login', { turn: 'turn:example.org' }],
  ['relayOnly', { relayOnly: true }],
  ['pageUrl', { pageUrl: 'javascript://x' }],
  ['tooLong', { broker: `example.org/${'x'.repeat(200)}` }],
])('the fault is %s for %o', (fault, typed) => {
  expect(readFields({ ...usual, ...typed })).toBe(fault);
});

it('“Relay only” is content with a relay, or with the public one', () => {
  const hidden = { ...usual, relayOnly: true };
  expect(readFields({ ...hidden, relay: 'example.org' }).servers.relayOnly).toBe(true);
  expect(readFields(hidden, true).servers.relayOnly).toBe(true);
});

it('an HTTPS page takes no plain socket, but to its own machine', () => {
  vi.stubGlobal('location', { protocol: 'https:' });
  onTestFinished(() => vi.unstubAllGlobals());
  for (const box of ['broker', 'relay']) {
    expect(readFields({ ...usual, [box]: 'ws://example.org/' })).toBe('insecure');
    expect(readFields({ ...usual, [box]: 'ws://localhost:9000/' }).servers[box]).toBe('ws://localhost:9000/');
  }
});

it("a build's defaults come from the environment, and a bad one stops it by name", () => {
  expect(defaultsFrom({}).servers).toEqual(PUBLIC_SERVERS);
  expect(
    defaultsFrom({ WXT_BROKER_URL: 'ws://127.0.0.1:9000/', WXT_ICE_SERVERS: '[{"urls":"stun:a.example"}]' })
      .servers,
  ).toEqual({
    broker: 'ws://127.0.0.1:9000/',
    ice: [{ urls: ['stun:a.example'] }],
    relayOnly: false,
  });
  expect(defaultsFrom({ WXT_RELAY_URL: 'wss://a.example/mqtt' }).servers.relay).toBe('wss://a.example/mqtt');
  for (const name of ['WXT_BROKER_URL', 'WXT_ICE_SERVERS', 'WXT_RELAY_URL', 'WXT_PAGE_URL']) {
    expect(() => defaultsFrom({ [name]: 'nonsense' })).toThrow(name);
  }
});
