import type { Transport } from '../transport.ts';
import { RelayRegistration, type RelayWorld } from './registration.ts';

const LINKS_REMEMBERED = 4_096;

/**
 * Sealed links through a relay. An id gives both a topic and the handshake's shared key, and is never sent, so it has
 * to be unguessable. Several browsers can hold one id, and the first to answer gets the call.
 */
export function relayTransport(world: RelayWorld): Transport {
  const held = new Set<string>();
  const links = new Set<string>();
  const met = {
    has: (link: string) => links.has(link),
    add(link: string) {
      const [oldest = ''] = links.add(link);
      if (links.size > LINKS_REMEMBERED) links.delete(oldest);
    },
  };

  return {
    async claim(id, answer, signal) {
      if (held.has(id)) return 'taken';
      const registration = new RelayRegistration({ ...world, id, answer, met });
      if (!(await registration.open(signal))) return 'broker-down';
      held.add(id);
      void registration.lost.then(() => held.delete(id));
      return registration;
    },
  };
}
