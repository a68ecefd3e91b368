import * as v from 'valibot';
import { readPageAddress } from './page-address.ts';
import {
  hasTurn,
  type IceServer,
  isIceAddress,
  isInsecureHere,
  isSocketAddress,
  type Servers,
  serversSchema,
} from './servers.ts';

/** The connection settings as a person types them. */
export type ServerFields = Record<
  'broker' | 'relay' | 'stun' | 'turn' | 'username' | 'credential' | 'pageUrl',
  string
> & {
  relayOnly: boolean;
};

type FieldFault =
  'broker' | 'relay' | 'insecure' | 'stun' | 'turn' | 'login' | 'relayOnly' | 'pageUrl' | 'tooLong';

const MOST_ADDRESSES = 6;

export function fieldsOf({ broker, ice, relay = '', relayOnly }: Servers, pageUrl: string): ServerFields {
  const addresses = (kind: string): string =>
    ice.flatMap(({ urls }) => urls.filter((url) => url.startsWith(kind))).join(' ');
  const { username = '', credential = '' } = ice.find((server) => hasTurn({ ice: [server] })) ?? {};
  return {
    broker,
    relay,
    stun: addresses('stun'),
    turn: addresses('turn'),
    username,
    credential,
    relayOnly,
    pageUrl,
  };
}

/** Forgives a missing scheme, `https` for `wss`, slashes after `turn:`, and quotes or commas from a pasted list. */
export function readFields(
  fields: ServerFields,
  hasPublicRelay = false,
): { servers: Servers; pageUrl: string } | FieldFault {
  const [broker, relay] = [socketIn(fields.broker), socketIn(fields.relay)];
  const [stun, turn] = [addressesIn(fields.stun, 'stun'), addressesIn(fields.turn, 'turn')];
  const [username, credential] = [fields.username.trim(), fields.credential.trim()];
  const pageUrl = fields.pageUrl.trim() && readPageAddress(fields.pageUrl);
  if (!isSocketAddress(broker)) return 'broker';
  if (relay && !isSocketAddress(relay)) return 'relay';
  if ([broker, relay].some(isInsecureHere)) return 'insecure';
  if (!stun) return 'stun';
  if (!turn) return 'turn';
  if (turn.length > 0 && !(username && credential)) return 'login';
  if (fields.relayOnly && turn.length === 0 && !relay && !hasPublicRelay) return 'relayOnly';
  if (pageUrl === undefined) return 'pageUrl';

  const ice: IceServer[] = [{ urls: stun }, { urls: turn, username, credential }].filter(
    ({ urls }) => urls.length > 0,
  );
  const servers = {
    broker: new URL(broker).href,
    ice,
    ...(relay && { relay: new URL(relay).href }),
    relayOnly: fields.relayOnly,
  };
  return v.is(serversSchema, servers) ? { servers, pageUrl } : 'tooLong';
}

function socketIn(typed: string): string {
  const address = typed.trim().replace(/^http(?=s?:)/i, 'ws');
  return address && !address.includes('://')
    ? `wss://${address}`
    : address.replace(/^\w+:/, (given) => given.toLowerCase());
}

function addressesIn(typed: string, kind: 'stun' | 'turn'): string[] | undefined {
  const addresses = (typed.match(/[^\s,;"']+/g) ?? []).map((word) => {
    const address = word.toLowerCase().replace('://', ':');
    return /^(stun|turn)s?:/.test(address) ? address : `${kind}:${address}`;
  });
  const allFit = addresses.every((address) => address.startsWith(kind) && isIceAddress(address));
  return allFit && addresses.length <= MOST_ADDRESSES ? addresses : undefined;
}
