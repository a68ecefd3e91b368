import { onAbort, withTimeout } from '../../core/clock.ts';
import { hashOf } from '../../core/hash.ts';
import type { Link } from '../../link/link.ts';
import type { Environment } from '../environment.ts';
import type { Capabilities } from './capabilities.ts';
import { type Channel, FROM_CALLEE, FROM_CALLER, localChannels, openChannel } from './channel.ts';
import { FEATURES, type MessageOf, PROTOCOL_VERSION } from './protocol.ts';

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
 * other link or in the other direction. A link that fails is closed.
 */
export function handshake(
  link: Link,
  part: 'caller' | 'callee',
  env: Environment,
  signal: AbortSignal,
): Promise<Peer | undefined> {
  return withTimeout(env.clock, INTRODUCTION_MS, signal, (timeUp) =>
    exchangeProofs(link, part === 'caller', env, timeUp),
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
): Promise<Peer | undefined> {
  const channel = openChannel(link, clock, calling ? FROM_CALLEE : FROM_CALLER);
  const nonce = hashOf(secret());
  let hello: MessageOf<'hello'> | undefined;
  let binding = '';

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
        if (!hello && message.t === 'hello') {
          hello = message;
          binding = hashOf(link.binding, calling ? [nonce, hello.nonce] : [hello.nonce, nonce]);
          channel.send({ t: 'proof', signature: signer.sign(statement(binding, calling)) });
        } else if (
          hello &&
          message.t === 'proof' &&
          signer.verify(hello.key, statement(binding, !calling), message.signature)
        ) {
          finish({
            channel,
            key: hello.key,
            version: hello.version,
            features: hello.features,
            binding,
            relayed: link.relayed,
          });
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
