// Connections, rates and queues, which the broker and the relay limit in the same way.
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { BROKER_LIMITS, HTTP_LIMITS, QUEUE_LIMITS, RELAY_LIMITS } from '../../scripts/server/limits.ts';
import { Outbox, Unsent } from '../../scripts/server/outbox.ts';
import {
  bystanders,
  clientOn,
  health,
  KB,
  lower,
  MB,
  newTopic,
  PING,
  PONG,
  peerOn,
  publish,
  serve,
  until,
} from './support.ts';

const SERVICES = {
  broker: {
    limits: BROKER_LIMITS,
    async join(server) {
      const peer = await peerOn(server);
      return { ...peer, tell: ({ id }, payload) => peer.send({ type: 'OFFER', dst: id, payload }) };
    },
  },
  relay: {
    limits: RELAY_LIMITS,
    async join(server) {
      const id = newTopic();
      const client = await clientOn(server, [id]);
      return { ...client, id, tell: (other, payload) => client.send(publish(other.id, payload)) };
    },
  },
};

/** Sends a megabyte, and waits until the server has handled it. */
async function pour(sender, receiver) {
  for (let n = 0; n < 64; n++) sender.tell(receiver, 'x'.repeat(16 * KB));
  sender.tell(sender, 'done');
  expect(await sender.next()).toBeDefined();
}

describe.each(Object.entries(SERVICES))('the %s', (_, { limits, join }) => {
  it('has room for 200 rooms of 8', () => {
    expect(limits.connections).toBeGreaterThanOrEqual(200 * 9);
    expect(HTTP_LIMITS.connections).toBeGreaterThan(BROKER_LIMITS.connections + RELAY_LIMITS.connections);
  });

  it('refuses a client while it is full', async () => {
    lower(limits, { connections: 2 });
    const server = await serve();
    const [first] = [await join(server), await join(server)];
    await expect(join(server)).rejects.toThrow('503');
    first.socket.close();
    await until(() => join(server));
  });

  it.each([
    ['long messages', 15 * KB, 4],
    ['short messages', 1, 60],
  ])('holds back %s over the rate, and loses none', async (_, length, count) => {
    lower(limits, { burstBytes: 20 * KB, bytesPerSecond: 100 * KB });
    const server = await serve();
    const [sender, receiver] = [await join(server), await join(server)];
    // The allowance grows by this clock, so with it stopped the debt can only grow.
    const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
    onTestFinished(() => clock.mockRestore());
    for (let n = 0; n < count; n++) sender.tell(receiver, 'x'.repeat(length));
    for (let n = 0; n < 10; n++) await health(server);
    expect(receiver.got.length).toBeLessThan(count);
    clock.mockRestore();
    await until(() => expect(receiver.got).toHaveLength(count));
  });

  it('bounds the queue of a client that does not read, and holds up nobody', async () => {
    lower(limits, { burstBytes: 100 * MB });
    lower(QUEUE_LIMITS, { unsentBytesEach: 256 * KB });
    const server = await serve();
    const stillTalk = await bystanders(server);
    const [sender, deaf] = [await join(server), await join(server)];
    deaf.socket.pause();
    while ((await health(server)).unsentBytes === 0) await pour(sender, deaf);
    await pour(sender, deaf);
    expect((await health(server)).unsentBytes).toBeLessThanOrEqual(256 * KB);
    await stillTalk();
    deaf.socket.resume();
    await until(async () => expect((await health(server)).unsentBytes).toBe(0));
    expect(deaf.isOpen()).toBe(true);
  });
});

describe('messages that never end', () => {
  it('are bounded in all, at the cost of the oldest', async () => {
    lower(QUEUE_LIMITS, { unreadBytesInAll: MB });
    const server = await serve();
    const stillTalk = await bystanders(server);
    const clients = [await clientOn(server), await clientOn(server), await clientOn(server)];
    for (const [index, { socket }] of clients.entries()) {
      socket.send(Buffer.alloc(400 * KB), { fin: false });
      if (index === 2) break;
      await until(async () =>
        expect((await health(server)).unreadBytes).toBeGreaterThan((index + 1) * 400 * KB),
      );
    }
    await clients[0].closed;
    await stillTalk();
    expect(clients.map(({ isOpen }) => isOpen())).toEqual([false, true, true]);
    for (const { socket } of clients) socket.terminate();
    await until(async () => expect((await health(server)).unreadBytes).toBe(0));
  });

  it('are bounded in their number of pieces', async () => {
    const client = await clientOn(await serve());
    for (let n = 0; n < 5000; n++) client.socket.send(Buffer.alloc(0), { fin: false });
    client.socket.send(PING);
    expect(await client.next()).not.toEqual(PONG);
  });
});

describe('an outbox', () => {
  /** One whose client reads only when told to, with no buffer of the system's in between. */
  function stuck(unsent = new Unsent()) {
    const [written, writing] = [[], []];
    const socket = {
      OPEN: 1,
      readyState: 1,
      once() {},
      terminate: vi.fn(),
      send(message, _, done) {
        written.push(message[0]);
        writing.push(done);
      },
    };
    const outbox = new Outbox(socket, true, unsent);
    onTestFinished(() => outbox.empty());
    const send = (count) => {
      for (let n = 0; n < count; n++) outbox.send(Buffer.alloc(16 * KB, n));
    };
    return { outbox, socket, written, send, read: () => writing.shift()() };
  }

  it('loses its queue if that is the longest when all are full', () => {
    lower(QUEUE_LIMITS, { unsentBytesInAll: MB });
    const unsent = new Unsent();
    const [short, long] = [stuck(unsent), stuck(unsent)];
    short.send(10);
    long.send(50);
    short.send(10);
    expect([long.outbox.queuedBytes, short.outbox.queuedBytes]).toEqual([0, unsent.bytes]);
    expect(unsent.bytes).toBeGreaterThan(19 * 16 * KB);
    expect(long.socket.terminate).not.toHaveBeenCalled();
  });

  it('keeps its order, and lets only a reply pass', () => {
    const { outbox, written, send, read } = stuck();
    send(4);
    outbox.reply(Buffer.from([99]));
    for (let n = 0; n < 5; n++) read();
    expect(written).toEqual([0, 99, 1, 2, 3]);
  });

  it('closes a client that asks and asks, and never reads', () => {
    const { outbox, socket, written } = stuck();
    for (let n = 0; n < 1000; n++) outbox.reply(PONG);
    expect(socket.terminate).toHaveBeenCalled();
    expect(written.length).toBeLessThan(300);
  });

  it('closes a client that takes nothing for a minute, but not a slow one', () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const { socket, send, read } = stuck();
    send(10);
    for (let n = 0; n < 3; n++) {
      vi.advanceTimersByTime(59_000);
      read();
    }
    expect(socket.terminate).not.toHaveBeenCalled();
    vi.advanceTimersByTime(60_000);
    expect(socket.terminate).toHaveBeenCalled();
  });
});
