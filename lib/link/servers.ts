export interface IceServer {
  urls: string[];
  username?: string;
  credential?: string;
}

/** Everything outside the two browsers that a link may use. */
export interface Servers {
  /** A PeerServer's address, such as `wss://example.org/windfall/`. `?key=` gives its key. */
  broker: string;
  ice: IceServer[];
  /** Hides one's address from the other players, by using nothing but TURN. */
  relayOnly: boolean;
}

/** PeerJS's own defaults name TURN servers that have shut down, so the list is always ours. */
export const PUBLIC_SERVERS: Servers = {
  broker: 'wss://0.peerjs.com/',
  ice: [{ urls: ['stun:stun.cloudflare.com:3478'] }],
  relayOnly: false,
};

export function rtcConfiguration({ ice, relayOnly }: Servers): RTCConfiguration {
  return { iceServers: ice, iceTransportPolicy: relayOnly ? 'relay' : 'all' };
}

export function hasRelay({ ice }: Pick<Servers, 'ice'>): boolean {
  return ice.some(({ urls }) => urls.some((url) => url.startsWith('turn')));
}

/** The hosts that these settings would contact, for showing to a person. */
export function hostsIn({ broker, ice }: Servers): string[] {
  const iceHosts = ice.flatMap(({ urls }) => urls.map((url) => url.replace(/^\w+:|\?.*/g, '')));
  return [...new Set([new URL(broker).host, ...iceHosts])];
}
