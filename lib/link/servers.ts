import * as v from 'valibot';
import { listOf } from '../core/schema.ts';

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
  /** An MQTT server on WebSocket, such as `wss://example.org/relay`, for when no direct path opens. */
  relay?: string;
  /** Hides one's address from the other players, by using nothing but the relay and TURN. */
  relayOnly: boolean;
}

/** PeerJS's own defaults name TURN servers that have shut down, so the list is always ours. */
export const PUBLIC_SERVERS: Servers = {
  broker: 'wss://0.peerjs.com/',
  ice: [{ urls: ['stun:stun.cloudflare.com:3478'] }],
  relayOnly: false,
};

/** Contacted only in a room whose host has asked for it, or by a guest who has. Every release must mean the same one. */
export const PUBLIC_RELAY = 'wss://broker.emqx.io:8084/mqtt';
export const PUBLIC_RELAY_NAME = new URL(PUBLIC_RELAY).hostname;

export function rtcConfiguration({ ice, relayOnly }: Servers): RTCConfiguration {
  return { iceServers: ice, iceTransportPolicy: relayOnly ? 'relay' : 'all' };
}

export function hasTurn({ ice }: Pick<Servers, 'ice'>): boolean {
  return ice.some(({ urls }) => urls.some((url) => url.startsWith('turn')));
}

/** The hosts that these settings would contact, for showing to a person. */
export function hostsIn({ broker, ice, relay }: Servers): string[] {
  const iceHosts = ice.flatMap(({ urls }) => urls.map((url) => url.replace(/^\w+:|\?.*/g, '')));
  return [...new Set([new URL(broker).host, ...iceHosts, ...(relay ? [new URL(relay).host] : [])])];
}

export function sameServers(one: Servers, other: Servers): boolean {
  const spelling = (servers: Servers): string =>
    JSON.stringify(servers, ['broker', 'ice', 'urls', 'username', 'credential', 'relay']);
  return spelling(one) === spelling(other);
}

/** A broker on this very machine, which no friend elsewhere can reach. */
export function isLocal({ broker }: Pick<Servers, 'broker'>): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(broker).hostname);
}

/** An HTTPS page may open a plain socket only to its own machine. */
export function isInsecureHere(address: string): boolean {
  return (
    globalThis.location?.protocol === 'https:' && address.startsWith('ws:') && !isLocal({ broker: address })
  );
}

/** Why this browser can make no link through these servers' broker, whatever the network. */
export function barToBroker(servers: Servers): 'no-webrtc' | 'insecure' | 'relay-only' | undefined {
  if (!hasWebRtc()) return 'no-webrtc';
  if (isInsecureHere(servers.broker)) return 'insecure';
  return servers.relayOnly && !hasTurn(servers) ? 'relay-only' : undefined;
}

/** Some offices and privacy settings take it away. */
export function hasWebRtc(): boolean {
  return typeof RTCPeerConnection === 'function';
}

export function isSocketAddress(text: string): boolean {
  return /^wss?:\/\/[^\s/@]+(\/\S*)?$/.test(text) && URL.canParse(text);
}

/** Only what every browser accepts: a bad address makes RTCPeerConnection throw. */
export function isIceAddress(text: string): boolean {
  const [, scheme, port = '1', transport] =
    /^(stun|turns?):(?:[\w.-]+|\[[\da-f:]+\])(?::(\d+))?(\?transport=(?:udp|tcp))?$/i.exec(text) ?? [];
  return Boolean(scheme) && Number(port) >= 1 && Number(port) <= 65_535 && !(scheme === 'stun' && transport);
}

const short = v.pipe(v.string(), v.maxLength(200));
export const socketAddress = v.pipe(short, v.check(isSocketAddress));
const iceAddress = v.pipe(short, v.check(isIceAddress));

const iceServerSchema = v.pipe(
  v.object({
    // RTCIceServer allows one address without a list.
    urls: v.union([
      listOf(iceAddress, 6),
      v.pipe(
        iceAddress,
        v.transform((url) => [url]),
      ),
    ]),
    username: v.optional(short),
    credential: v.optional(short),
  }),
  v.check(
    (server) =>
      server.urls.length > 0 &&
      (!hasTurn({ ice: [server] }) || Boolean(server.username && server.credential)),
  ),
);

export const serversSchema: v.GenericSchema<unknown, Servers> = v.object({
  broker: socketAddress,
  ice: listOf(iceServerSchema, 4),
  relay: v.optional(socketAddress),
  relayOnly: v.boolean(),
});
