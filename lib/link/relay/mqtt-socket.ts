import type { IClientOptions } from 'mqtt';
import { onAbort } from '../../core/clock.ts';
import { freshSecret } from '../../core/hash.ts';
import { loadMqtt } from './load-mqtt.ts';
import type { OpenRelay, RelaySocket } from './socket.ts';

const OPTIONS: IClientOptions = {
  // Whoever holds the socket decides how long to wait, and when to try again.
  reconnectPeriod: 0,
  connectTimeout: 3_600_000,
  keepalive: 60,
  // Its default is a worker made from a blob, which the pages' policies forbid.
  timerVariant: 'native',
};
/** Every MQTT 3.1.1 server takes an id of up to 23 letters and digits. */
const ID_LENGTH = 23;

export function mqttRelay(url: string): OpenRelay {
  return (...given) => open(url, ...given).catch(() => undefined);
}

async function open(
  url: string,
  ...[topics, listener, signal]: Parameters<OpenRelay>
): ReturnType<OpenRelay> {
  const mqtt = await loadMqtt();
  if (signal.aborted) return undefined;
  const client = mqtt.connect(url, { ...OPTIONS, clientId: freshSecret().slice(0, ID_LENGTH) });
  return new Promise((resolve) => {
    let isHeld = false;
    const fail = (): void => {
      const wasHeld = isHeld;
      isHeld = false;
      forget();
      client.end(true);
      resolve(undefined);
      if (wasHeld) listener.closed();
    };
    const forget = onAbort(signal, () => fail());
    const socket: RelaySocket = {
      // Its types ask for Node's Buffer, but it takes any bytes.
      publish: (topic, payload) => client.publish(topic, payload as Buffer),
      close() {
        isHeld = false;
        client.end();
      },
    };
    client.on('error', fail).on('close', fail);
    client.on('message', (_, payload) => isHeld && listener.message(payload));
    client.subscribe(topics, (error) => {
      if (error || signal.aborted) return fail();
      forget();
      isHeld = true;
      resolve(socket);
    });
  });
}
