import { randomUUID } from 'node:crypto';
import { Duplex } from 'node:stream';
import { Aedes, type ConnectPacket } from 'aedes';
import { LONGEST_FRAME, TOPIC_PATTERN } from '../../lib/link/relay/topics.ts';
import type { Caller, Service } from './gate.ts';
import type { Reader } from './inbox.ts';
import { RELAY_LIMITS } from './limits.ts';
import { PUBLISH, packetSplitter } from './packets.ts';
import { Subscriptions } from './subscriptions.ts';

/** Nothing of a client outlives its connection, and the connection does not outlive the client for long. */
function leavesNothing({ clean, will, keepalive = 0 }: ConnectPacket): boolean {
  return Boolean(clean) && !will && keepalive > 0 && keepalive <= RELAY_LIMITS.keepaliveSeconds;
}

/** Gives aedes a stream for one client. */
function connect(aedes: Aedes, { outbox, cutOff }: Caller): Reader {
  let onReply = (): void => {};
  const stream = new Duplex({
    read() {},
    // aedes corks the stream around the pieces of a packet, so they come here together.
    writev(pieces, written) {
      const packet = Buffer.concat(pieces.map(({ chunk }) => chunk));
      if (packet[0] === PUBLISH) outbox.send(packet);
      else {
        outbox.reply(packet);
        onReply();
      }
      // At once, because aedes holds a publisher until every subscriber's stream has drained.
      written();
    },
    destroy(error, destroyed) {
      cutOff();
      onReply();
      destroyed(error);
    },
  });
  aedes.handle(stream);
  return {
    split: packetSplitter(),
    async take(packet) {
      stream.push(packet);
      if (packet[0] === PUBLISH) return;
      // One request at a time. Given an UNSUBSCRIBE and a SUBSCRIBE of one topic together, aedes loses track of it.
      await new Promise<void>((replied) => {
        onReply = replied;
      });
    },
    end: () => void stream.push(null),
  };
}

/** An MQTT server that carries Windfall's topics and nothing else. */
export async function createRelay(): Promise<Service> {
  const subscriptions = new Subscriptions();
  const aedes = await Aedes.createBroker({
    // Any other number puts all clients in one queue, which has no bound.
    concurrency: 0,
    connectTimeout: RELAY_LIMITS.connectMs,
    preConnect(_, packet, decide) {
      // MQTT closes the older of two clients with one id, so nobody chooses theirs.
      packet.clientId = randomUUID();
      if (leavesNothing(packet)) decide(null, true);
      else decide(new Error('The relay keeps no session and no will, and needs a keepalive.'), false);
    },
    authorizePublish(_, { topic, payload }, decide) {
      const isOurs = TOPIC_PATTERN.test(topic) && payload.length <= LONGEST_FRAME;
      decide(isOurs ? null : new Error('The relay carries only Windfall’s messages.'));
    },
    authorizeSubscribe(client, subscription, decide) {
      decide(null, subscriptions.add(client, subscription.topic) ? subscription : null);
    },
  });
  // Also when a client goes.
  aedes.on('unsubscribe', (topics, client) => {
    for (const topic of topics) subscriptions.remove(client, topic);
  });
  return {
    path: '/relay',
    protocol: 'mqtt',
    limits: RELAY_LIMITS,
    accept: (caller) => connect(aedes, caller),
    close: () => new Promise((closed) => aedes.close(closed)),
  };
}
