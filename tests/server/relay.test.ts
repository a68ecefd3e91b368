import { describe, expect, it } from 'vitest';
import { LONGEST_FRAME } from '../../lib/link/relay/topics.ts';
import { RELAY_LIMITS } from '../../scripts/server/limits.ts';
import {
  CONNACK,
  clientOn,
  connectPacket,
  field,
  header,
  lower,
  MB,
  newTopic,
  PING,
  PONG,
  packet,
  publish,
  REFUSED,
  relaySocket,
  serve,
  subscribe,
  unsubscribe,
  until,
} from './support.ts';

const topic = newTopic();
const topics = (count) => Array.from({ length: count }, newTopic);

it('carries the longest payload to every subscriber, its sender too, in one frame', async () => {
  const server = await serve();
  const clients = [await clientOn(server, [topic]), await clientOn(server, [topic])];
  const message = publish(topic, Buffer.alloc(LONGEST_FRAME, 7));
  clients[0].send(message);
  for (const client of clients) expect((await client.next()).equals(message)).toBe(true);
  expect(clients[0].socket).toMatchObject({ protocol: 'mqtt', extensions: '' });
});

it('reads packets however they are cut into frames', async () => {
  const server = await serve();
  const message = publish(topic, 'x'.repeat(200));
  const bytes = Buffer.concat([connectPacket(), subscribe([topic]), message, message]);
  for (const size of [1, 2, 7, bytes.length]) {
    const client = await relaySocket(server);
    for (let at = 0; at < bytes.length; at += size) client.socket.send(bytes.subarray(at, at + size));
    await until(() => expect(client.got).toEqual([CONNACK, packet(0x90, [0, 1, 0]), message, message]));
    client.socket.terminate();
  }
});

it('carries a deck to 19 guests from one frame, in order, though the host closes at once', async () => {
  const server = await serve();
  const seats = topics(19);
  const guests = await Promise.all(seats.map((seat) => clientOn(server, [seat])));
  const host = await clientOn(server);
  const parts = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  host.send(...seats.flatMap((seat) => parts.map((n) => publish(seat, Buffer.alloc(LONGEST_FRAME, n)))));
  host.socket.close();
  await until(() => {
    for (const { got } of guests) expect(got.map((bytes) => bytes.at(-1))).toEqual(parts);
  });
});

describe('subscriptions', () => {
  it('are to Windfall’s topics only', async () => {
    const client = await clientOn(await serve());
    const alien = ['#', '+/+/+', 'windfall/1/+', 'windfall/#', '$SYS/#', 'other', '__proto__', `${topic}\n`];
    expect(await client.grants([...alien, topic])).toEqual([...alien.map(() => REFUSED), 0]);
  });

  it('are eight to a client, at any one time', async () => {
    const mine = topics(8);
    const client = await clientOn(await serve(), mine);
    expect(await client.grants([topic, mine[0]])).toEqual([REFUSED, 0]);
    await client.ask(unsubscribe([mine[0]]));
    expect(await client.grants(topics(2))).toEqual([0, REFUSED]);
  });

  it('are limited for a topic, at any one time', async () => {
    lower(RELAY_LIMITS, { subscribersEach: 2 });
    const server = await serve();
    const [first] = [await clientOn(server, [topic]), await clientOn(server, [topic])];
    const late = await clientOn(server);
    expect(await late.grants([topic])).toEqual([REFUSED]);
    first.socket.terminate();
    await until(async () => expect(await late.grants([topic])).toEqual([0]));
  });

  it('survive being dropped and made again in one frame', async () => {
    const client = await clientOn(await serve(), [topic]);
    client.send(unsubscribe([topic]), subscribe([topic]));
    await until(() => expect(client.got).toHaveLength(2));
    client.got.length = 0;
    client.send(publish(topic, 'hello'), PING, PING);
    await until(() => expect(client.got.filter((bytes) => bytes.equals(PONG))).toHaveLength(2));
    expect(client.got).toContainEqual(publish(topic, 'hello'));
  });
});

it.each([
  ['another topic', publish('other', 'x')],
  ['a system topic', publish('$SYS/x/new/clients', 'id')],
  ['a payload that is too long', publish(topic, Buffer.alloc(LONGEST_FRAME + 1))],
  ['a retained message', publish(topic, 'x', 1)],
  ['QoS 1', publish(topic, 'x', 2)],
  ['QoS 2', publish(topic, 'x', 4)],
  ['only the header of a huge packet', header(0x30, 200 * MB)],
  ['a length with no end', Buffer.from([0x30, 128, 128, 128, 128, 128])],
  ['thousands of topics at once', subscribe(topics(2000))],
  ['no topics at all', subscribe([])],
  ['a second CONNECT', connectPacket()],
  ['a frame that is too long', Buffer.concat(Array(270).fill(publish(topic, Buffer.alloc(16_000))))],
])('closes the sender of %s, and passes nothing on', async (_, bytes) => {
  const server = await serve();
  const [listener, sender] = [await clientOn(server, [topic]), await clientOn(server)];
  expect(await sender.ask(Buffer.concat([bytes, PING]))).toBeUndefined();
  expect(await listener.ask(PING)).toEqual(PONG);
});

it.each([
  ['a will', { flags: 6, rest: [...field(topic), ...field('x')] }],
  ['a lasting session', { flags: 0 }],
  ['no keepalive', { keepalive: 0 }],
  ['a long keepalive', { keepalive: 301 }],
  ['MQTT 5', { version: 5, id: '', rest: [0] }],
])('refuses a client with %s', async (_, options) => {
  const client = await relaySocket(await serve());
  client.socket.send(connectPacket(options));
  expect(await client.next()).toBeUndefined();
});

it('lets nobody throw a client out by taking its id', async () => {
  const server = await serve();
  const first = await clientOn(server, [], { id: 'same' });
  await clientOn(server, [], { id: 'same' });
  expect(await first.ask(PING)).toEqual(PONG);
});

it('closes a socket that never says CONNECT', async () => {
  lower(RELAY_LIMITS, { connectMs: 50 });
  await (await relaySocket(await serve())).closed;
});

it('closes a client that misses its keepalive', async () => {
  await (await clientOn(await serve(), [], { keepalive: 1 })).closed;
});
