import type { Link, LinkListener } from './link.ts';

const MOST_QUEUED_BYTES = 1_000_000;
const MOST_UNHEARD = 16;
const DRAIN_MS = 1_000;

/** An open data channel as a Link. `hangUp` frees the connection, and may be called twice. */
export function rtcLink(connection: RTCPeerConnection, channel: RTCDataChannel, hangUp: () => void): Link {
  let listener: LinkListener | undefined;
  let state: 'open' | 'lost' | 'closed' = 'open';
  const unheard: unknown[] = [];

  function lose(): void {
    hangUp();
    if (state !== 'open') return;
    state = 'lost';
    // Not from inside `send`: its caller may be walking a list that this changes.
    queueMicrotask(() => state === 'lost' && listener?.closed());
  }

  channel.addEventListener('close', lose);
  channel.addEventListener('message', ({ data }) => {
    if (state !== 'open') return;
    if (listener) listener.data(data);
    else if (unheard.push(data) > MOST_UNHEARD) lose();
  });

  return {
    binding: [connection.localDescription, connection.remoteDescription].map(fingerprintIn).sort().join(),
    send(text) {
      if (state !== 'open') return;
      if (channel.readyState !== 'open' || channel.bufferedAmount > MOST_QUEUED_BYTES) lose();
      else channel.send(text);
    },
    close() {
      if (state === 'open') {
        channel.close();
        setTimeout(hangUp, DRAIN_MS);
      }
      state = 'closed';
    },
    listen(next) {
      listener = next;
      for (const data of unheard.splice(0)) if (state !== 'closed') next.data(data);
      if (state === 'lost') next.closed();
    },
  };
}

/** Every certificate that a description vouches for. An added one changes the binding, so none can be slipped in. */
function fingerprintIn(description: RTCSessionDescription | null): string {
  const found = description?.sdp.match(/^a=fingerprint:.*/gim) ?? [];
  return [...new Set(found.map((line) => line.trim().toLowerCase()))].join('+');
}
