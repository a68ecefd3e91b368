import { Arrivals } from './arrivals.ts';
import { type Link, MOST_QUEUED_BYTES } from './link.ts';

const DRAIN_MS = 1_000;

/** All that a channel receives from now on. */
export function arrivalsOn(channel: RTCDataChannel, hangUp: () => void): Arrivals {
  const arrivals = new Arrivals();
  channel.addEventListener('close', () => lose(arrivals, hangUp));
  channel.addEventListener('message', ({ data }) => arrivals.put(data) || lose(arrivals, hangUp));
  return arrivals;
}

/** An open data channel as a Link. `hangUp` frees the connection, and may be called twice. */
export function rtcLink(
  connection: RTCPeerConnection,
  channel: RTCDataChannel,
  hangUp: () => void,
  arrivals: Arrivals = arrivalsOn(channel, hangUp),
): Link {
  return {
    binding: [connection.localDescription, connection.remoteDescription].map(fingerprintIn).sort().join(),
    send(text) {
      if (!arrivals.isOpen) return;
      if (channel.readyState !== 'open' || channel.bufferedAmount > MOST_QUEUED_BYTES) lose(arrivals, hangUp);
      else channel.send(text);
    },
    close() {
      if (arrivals.isOpen) {
        channel.close();
        setTimeout(hangUp, DRAIN_MS);
      }
      arrivals.close();
    },
    listen: (listener) => arrivals.listen(listener),
  };
}

function lose(arrivals: Arrivals, hangUp: () => void): void {
  hangUp();
  arrivals.lose();
}

/** Every certificate that a description vouches for. An added one changes the binding, so none can be slipped in. */
function fingerprintIn(description: RTCSessionDescription | null): string {
  const found = description?.sdp.match(/^a=fingerprint:.*/gim) ?? [];
  return [...new Set(found.map((line) => line.trim().toLowerCase()))].join('+');
}
