import { onAbort, withTimeout } from '../../core/clock.ts';
import { hashOf } from '../../core/hash.ts';
import type { Link } from '../../link/link.ts';
import type { Environment } from '../environment.ts';
import type { Capabilities } from './capabilities.ts';
import { type Channel, FROM_CALLEE, FROM_CALLER, localChannels, openChannel } from './channel.ts';
import { FEATURES, PROTOCOL_VERSION } from './protocol.ts';

/** A channel to somebody who has proved that they hold `key`. */
export interface Peer extends Capabilities {
  channel: Channel;
  key: string;
  /** Unique to this link and this handshake. */
  binding: string;
  relayed?: boolean;
}

/** How long a link may take to say who it is, and then again to say what it wants. */
export const INTRODUCTION_MS = 10_000;

/**
 * Each end signs both nonces, the link's binding and its own part, so a signature is worthless on any
 * other link or in the other direction. A link that fails is closed. `early` is called a round trip sooner, with
 * the peer as it claims to be, and may tell it only what anybody would be told.
 */
export function handshake(
  link: Link,
  part: 'caller' | 'callee',
  env: Environment,
  signal: AbortSignal,
  early?: (unproved: Peer) => void,
): Promise<Peer | undefined> {
  return withTimeout(env.clock, INTRODUCTION_MS, signal, (timeUp) =>
    exchangeProofs(link, part === 'caller', env, timeUp, early),
  );
}

/** A host and its own seat, as each sees the other. They have nothing to prove. */
export function localPeers(key: string): [Peer, Peer] {
  const self = { key, version: PROTOCOL_VERSION, features: FEATURES, binding: 'self' };
  const [one, other] = localChannels();
  return [
    { ...self, channel: one },
    { ...self, channel: other },
  ];
}

function exchangeProofs(
  link: Link,
  calling: boolean,
  { clock, signer, secret }: Environment,
  signal: AbortSignal,
  early?: (unproved: Peer) => void,
): Promise<Peer | undefined> {
  const channel = openChannel(link, clock, calling ? FROM_CALLEE : FROM_CALLER);
  const nonce = hashOf(secret());
  let claimed: Peer | undefined;

  return new Promise((resolve) => {
    const forget = onAbort(signal, () => {
      channel.close();
      resolve(undefined);
    });

    function finish(peer?: Peer): void {
      forget();
      channel.listen(null);
      resolve(peer);
    }

    channel.send({ t: 'hello', version: PROTOCOL_VERSION, features: FEATURES, key: signer.key, nonce });
    channel.listen({
      lost: () => finish(),
      message(message) {
        if (!claimed && message.t === 'hello') {
          const { key, version, features } = message;
          const binding = hashOf(link.binding, calling ? [nonce, message.nonce] : [message.nonce, nonce]);
          claimed = { channel, key, version, features, binding, relayed: link.relayed };
          channel.send({ t: 'proof', signature: signer.sign(statement(binding, calling)) });
          early?.(claimed);
        } else if (
          claimed &&
          message.t === 'proof' &&
          signer.verify(claimed.key, statement(claimed.binding, !calling), message.signature)
        ) {
          finish(claimed);
        } else {
          channel.close('malformed');
          finish();
        }
      },
    });
  });
}

function statement(binding: string, byCaller: boolean): string {
  return `windfall ${byCaller ? 'caller' : 'callee'} ${binding}`;
}
