import { systemClock } from '../../core/clock.ts';
import { freshSecret } from '../../core/hash.ts';
import type { Transport } from '../transport.ts';

/** The way to a relay, which a room may come by after it has opened. */
export interface RelayAccess {
  /** The one that this person's settings or invite name. */
  own: string | undefined;
  at(url: string): Transport;
  doorFor(code: string): Promise<string>;
}

/** None of its code is loaded, and nothing is contacted, until an id is claimed. */
export function relayAccess(own: string | undefined): RelayAccess {
  const transportAt = remembered(async (url) => {
    const [{ relayTransport }, { mqttRelay }] = await Promise.all([
      import('./transport.ts'),
      import('./mqtt-socket.ts'),
    ]);
    return relayTransport({ open: mqttRelay(url), clock: systemClock, secret: freshSecret });
  });
  return {
    own,
    at: (url) => ({ claim: async (...given) => (await transportAt(url)).claim(...given) }),
    doorFor: remembered(async (code) => (await import('./slow-hash.ts')).relayDoorFor(code)),
  };
}

function remembered<T>(make: (key: string) => T): (key: string) => T {
  const made = new Map<string, T>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as T);
}
