import { type DataConnection, Peer, type PeerOptions } from 'peerjs';
import { onAbort } from '../core/clock.ts';
import type { Link } from './link.ts';
import { rtcLink } from './rtc-link.ts';
import { rtcConfiguration, type Servers } from './servers.ts';
import {
  type ClaimFailure,
  type DialFailure,
  type Registration,
  SLOW_MS,
  type Transport,
} from './transport.ts';

/** PeerJS waits for ever on an offer that leads nowhere. */
const ANSWER_MS = 20_000;
const MOST_HALF_OPEN = 64;

/**
 * One Peer for each claim. A Peer that has lost the broker is never reconnected, which can hang,
 * and never destroyed, which would close its links: it goes when its last link does.
 */
export function peerjsTransport(servers: Servers): Transport {
  return {
    claim: (id, answer, signal, missed) =>
      new Promise<Registration | ClaimFailure>((resolve) => {
        const peer = new Peer(id, optionsFor(servers));
        const forget = onAbort(signal, () => fail('broker-down'));
        function fail(why: ClaimFailure): void {
          if (peer.open) return;
          peer.disconnect();
          resolve(why);
        }
        peer.on('error', ({ type }) => fail(type === 'unavailable-id' ? 'taken' : 'broker-down'));
        peer.once('open', () => {
          forget();
          answerCalls(peer, answer, missed);
          resolve(registrationOf(peer));
        });
        // A browser throws at an address that it will not open, such as a `ws:` one on an HTTPS page.
      }).catch(() => 'broker-down'),
  };
}

function optionsFor(servers: Servers): PeerOptions {
  const url = new URL(servers.broker);
  const secure = url.protocol === 'wss:';
  return {
    host: url.hostname,
    port: Number(url.port) || (secure ? 443 : 80),
    path: url.pathname,
    key: url.searchParams.get('key') ?? 'peerjs',
    secure,
    config: rtcConfiguration(servers),
  };
}

function answerCalls(peer: Peer, answer: (link: Link) => void, missed?: (caller: string) => void): void {
  let halfOpen = 0;
  peer.on('call', (call) => call.close());
  peer.on('connection', async (connection) => {
    // The dialling side picks these options, and the others parse or reorder what arrives.
    if (connection.serialization !== 'raw' || !connection.reliable || halfOpen >= MOST_HALF_OPEN) {
      connection.close();
      return;
    }
    halfOpen++;
    const overdue = setTimeout(() => missed?.(connection.peer), SLOW_MS);
    const link = await opened(connection, AbortSignal.timeout(ANSWER_MS));
    halfOpen--;
    if (typeof link === 'string') return;
    clearTimeout(overdue);
    answer(link);
  });
}

function registrationOf(peer: Peer): Registration {
  return {
    lost: new Promise((resolve) => peer.once('disconnected', () => resolve())),
    release: () => peer.disconnect(),
    async dial(id, signal, pickedUp) {
      if (!peer.open) return 'broker-down';
      const attempt = new AbortController();
      const giveUp = (): void => attempt.abort();
      // An absent id is reported on the Peer, and only the wording says which dial it was.
      const onError = ({ type, message }: { type: string; message: string }): void => {
        if (type === 'peer-unavailable' && message.endsWith(id)) giveUp();
      };
      const forget = onAbort(signal, giveUp);
      peer.on('error', onError);
      try {
        const connection = peer.connect(id, { serialization: 'raw', reliable: true });
        const rtc = connection.peerConnection;
        rtc.addEventListener('signalingstatechange', () => rtc.remoteDescription && pickedUp?.(), attempt);
        return await opened(connection, attempt.signal);
      } catch {
        // The browser would not make another RTCPeerConnection just now.
        return 'blocked';
      } finally {
        forget();
        peer.off('error', onError);
      }
    },
  };
}

function opened(connection: DataConnection, signal: AbortSignal): Promise<Link | DialFailure> {
  const rtc = connection.peerConnection;
  return new Promise((resolve) => {
    const fail = (): void => {
      resolve(rtc.remoteDescription ? 'blocked' : 'absent');
      // Or its RTCPeerConnection stays open, and a browser allows only some hundreds.
      connection.close();
    };
    const forget = onAbort(signal, fail);
    connection.once('error', fail);
    connection.once('open', () => {
      forget();
      resolve(rtcLink(rtc, connection.dataChannel, () => connection.close()));
    });
  });
}
