// Whatever one client sends, the server stays healthy, shows nothing of its insides, and serves the others.
import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { TOPIC_PATTERN } from '../../lib/link/relay/topics.ts';
import {
  bystanders,
  clientOn,
  connectPacket,
  header,
  health,
  MB,
  newTopic,
  PING,
  packet,
  pageFolderWith,
  peerOn,
  publish,
  relaySocket,
  serve,
  subscribe,
  TRACE,
  unsubscribe,
  until,
  wireTo,
} from './support.ts';

/** Has `send` try each input, and checks on the server after each. */
async function survives(inputs, send) {
  const logs = [vi.spyOn(console, 'error'), vi.spyOn(process, 'emitWarning')];
  onTestFinished(() => void vi.restoreAllMocks());
  const pageFolder = pageFolderWith({ 'index.html': 'apple '.repeat(500), 'assets/a.js': 'a' });
  const server = await serve({ pageFolder });
  const stillTalk = await bystanders(server);
  const property = fc.asyncProperty(inputs, async (input) => {
    expect(await send(server, input)).not.toMatch(TRACE);
    await stillTalk();
    for (const log of logs) expect(log).not.toHaveBeenCalled();
  });
  await fc.assert(property, { seed: 1, numRuns: 80 });
  const idle = { status: 'ok', connections: { broker: 2, relay: 2 }, unreadBytes: 0, unsentBytes: 0 };
  await until(async () => expect(await health(server)).toEqual(idle));
}

const often = (arbitrary, weight = 5) => ({ arbitrary, weight });
const anyBytes = fc.uint8Array({ maxLength: 60 }).map((bytes) => Buffer.from(bytes));
const oneOr = (...known) => fc.oneof(often(fc.constantFrom(...known)), fc.string());

const pathPiece = oneOr('/', '..', '%', '%E0%A4%A', '%00', '?', '#', '\\', '@', ':', '[', 'id', 'assets');
const path = fc.oneof(
  fc.constantFrom(
    '/',
    '/assets/a.js',
    '/health',
    '/relay',
    '/peerjs?key=peerjs&id=%&token=%00',
    '*',
    'http://[',
  ),
  fc.array(pathPiece, { maxLength: 5 }).map((pieces) => `/${pieces.join('')}`),
);
const headerLine = fc
  .tuple(
    fc.constantFrom(
      ...[
        'Range',
        'If-Range',
        'If-Match',
        'If-Modified-Since',
        'Accept-Encoding',
        'Content-Length',
        'Expect',
      ],
      ...['Transfer-Encoding', 'Origin', 'Upgrade', 'Sec-WebSocket-Protocol', 'Sec-WebSocket-Extensions'],
    ),
    oneOr(
      'bytes=9999-',
      'bytes=5-1',
      'bytes=0-0,-1',
      'br',
      '*;q=x',
      'chunked',
      '-1',
      '5',
      '100-continue',
      'é',
      ',',
    ),
  )
  .map(([name, value]) => `${name}: ${value}\r\n`);
const UPGRADE = `Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n`;
const request = fc
  .tuple(
    fc.oneof(often(fc.constant('GET')), fc.constantFrom('HEAD', 'POST', 'OPTIONS', 'CONNECT', 'X')),
    path,
    fc.constantFrom('', '', UPGRADE),
    fc.array(headerLine, { maxLength: 3 }),
  )
  .map(
    ([method, to, upgrade, lines]) =>
      `${method} ${to} HTTP/1.1\r\nHost: x\r\n${upgrade}${lines.join('')}\r\n`,
  );

it('survives any HTTP requests', async () => {
  const requests = fc.array(fc.oneof(often(request, 9), anyBytes), { minLength: 1, maxLength: 3 });
  await survives(requests, async (server, parts) => {
    const { wire, closed, text } = await wireTo(server);
    for (const part of parts) wire.write(part);
    // Hanging up at once would cancel an answer from a file.
    await health(server);
    wire.end();
    await closed;
    return text();
  });
});

it('survives any frames on an open WebSocket', async () => {
  const frame = fc
    .tuple(fc.constantFrom(0, 1, 2, 0x80, 0x81, 0x82, 0x88, 0x89, 0x8a, 0xc1), anyBytes)
    .map(([first, body]) => Buffer.from([first, 0x80 | body.length, 0, 0, 0, 0, ...body]));
  const inputs = fc.tuple(
    fc.constantFrom('/relay', '/peerjs?key=peerjs&id=x&token=x', '/peerjs'),
    fc.array(fc.oneof(often(frame), anyBytes)),
  );
  await survives(inputs, async (server, [to, frames]) => {
    const { wire, closed, text } = await wireTo(server);
    wire.end(Buffer.concat([Buffer.from(`GET ${to} HTTP/1.1\r\nHost: x\r\n${UPGRADE}\r\n`), ...frames]));
    await closed;
    return text();
  });
});

it('survives any messages to the broker, and closes no recipient', async () => {
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom({ toString: 1 }, ['target'], '__proto__', ''),
  );
  const fields = fc.record(
    {
      type: fc.oneof(
        often(fc.constantFrom('OFFER', 'ANSWER', 'CANDIDATE', 'LEAVE', 'EXPIRE', 'HEARTBEAT')),
        odd,
      ),
      dst: fc.oneof(fc.constantFrom('target', 'sender', 'nobody'), odd),
      src: odd,
      payload: odd,
    },
    { requiredKeys: ['type'] },
  );
  const nested = fc
    .integer({ min: 1, max: 16_000 })
    .map((depth) => `{"type":"OFFER","dst":"target","payload":${'['.repeat(depth)}${']'.repeat(depth)}}`);
  const message = fc.oneof(often(fields.map((value) => JSON.stringify(value))), fc.json(), nested, anyBytes);
  await survives(fc.array(message), async (server, messages) => {
    const [sender, target] = [await peerOn(server, 'sender'), await peerOn(server, 'target')];
    for (const each of messages) sender.socket.send(each);
    sender.socket.close();
    await sender.closed;
    target.socket.close(1000);
    expect(await target.closed).toBe(1000);
    for (const { src, dst } of target.got) expect([src, dst]).toEqual(['sender', 'target']);
    return JSON.stringify(sender.got.filter(({ src }) => src !== 'sender'));
  });
});

it('survives any bytes to the relay, and passes on only plain messages', async () => {
  const shared = `windfall/1/${'0'.repeat(24)}`;
  const topic = fc.oneof(
    often(fc.constant(shared)),
    oneOr('#', '+/1/+', '$SYS/#', '__proto__', '/'.repeat(200)),
  );
  const topics = fc.array(topic, { maxLength: 3 });
  const byte = fc.nat(255);
  const wellMade = fc.oneof(
    fc.tuple(topic, anyBytes).map((parts) => publish(...parts)),
    fc.tuple(topics, fc.nat(2)).map((parts) => subscribe(...parts)),
    topics.map(unsubscribe),
    fc.constant(PING),
  );
  const connect = fc
    .record({ version: fc.constantFrom(3, 4, 4, 5, 132), flags: byte, id: oneOr('sender'), rest: anyBytes })
    .map(connectPacket);
  const badlyMade = fc.oneof(
    fc
      .tuple(wellMade, fc.nat(), byte)
      .map(([bytes, at, value]) => Buffer.from(bytes.with(at % bytes.length, value))),
    fc.tuple(topic, anyBytes, fc.nat(15)).map((parts) => publish(...parts)),
    fc.tuple(fc.constantFrom(0x10, 0x30, 0x82, 0xa2, 0xe0), anyBytes).map((parts) => packet(...parts)),
    fc.tuple(byte, fc.nat(255 * MB)).map((parts) => header(...parts)),
    connect,
    anyBytes,
  );
  const inputs = fc.tuple(
    fc.oneof(often(fc.constant(connectPacket({ id: 'listener' }))), often(connect, 2), badlyMade),
    fc.array(fc.oneof(often(wellMade, 3), badlyMade)),
    fc.integer({ min: 1, max: 500 }),
  );
  await survives(inputs, async (server, [first, packets, frameLength]) => {
    const [sender, target] = [await relaySocket(server), await clientOn(server, [shared, newTopic()])];
    const bytes = Buffer.concat([first, ...packets]);
    for (let at = 0; at < bytes.length; at += frameLength)
      sender.socket.send(bytes.subarray(at, at + frameLength));
    sender.socket.close();
    await until(async () => expect((await health(server)).connections.relay).toBe(3));
    target.socket.close(1000);
    expect(await target.closed).toBe(1000);
    for (const got of target.got) {
      expect(got[0]).toBe(0x30);
      expect(got.toString('latin1', got.indexOf('windfall')).slice(0, shared.length)).toMatch(TOPIC_PATTERN);
    }
    return Buffer.concat(sender.got).toString();
  });
});
