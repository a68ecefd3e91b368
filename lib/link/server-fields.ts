import * as v from 'valibot';
import { readPageAddress } from './page-address.ts';
import {
  hasTurn,
  type IceServer,
  isIceAddress,
  isSocketAddress,
  type Servers,
  serversSchema,
} from './servers.ts';

/** The connection settings as a person types them. */
export type ServerFields = Record<
  'broker' | 'stun' | 'turn' | 'username' | 'credential' | 'pageUrl',
  string
> & {
  relayOnly: boolean;
};

export type FieldFault = 'broker' | 'stun' | 'turn' | 'login' | 'relayOnly' | 'pageUrl' | 'tooLong';

const MOST_ADDRESSES = 6;

export function fieldsOf({ broker, ice, relayOnly }: Servers, pageUrl: string): ServerFields {
  const addresses = (kind: string): string =>
    ice.flatMap(({ urls }) => urls.filter((url) => url.startsWith(kind))).join(' ');
  const { username = '', credential = '' } = ice.find((server) => hasTurn({ ice: [server] })) ?? {};
  return {
    broker,
    stun: addresses('stun'),
    turn: addresses('turn'),
    username,
    credential,
    relayOnly,
    pageUrl,
  };
}

/** Forgives a missing scheme, `https` for `wss`, slashes after `turn:`, and quotes or commas from a pasted list. */
export function readFields(fields: ServerFields): { servers: Servers; pageUrl: string } | FieldFault {
  const broker = withScheme(fields.broker.trim().replace(/^http/i, 'ws'), 'wss://');
  const [stun, turn] = [addressesIn(fields.stun, 'stun'), addressesIn(fields.turn, 'turn')];
  const [username, credential] = [fields.username.trim(), fields.credential.trim()];
  const pageUrl = fields.pageUrl.trim() && readPageAddress(fields.pageUrl);
  if (!isSocketAddress(broker)) return 'broker';
  if (!stun) return 'stun';
  if (!turn) return 'turn';
  if (turn.length > 0 && !(username && credential)) return 'login';
  if (fields.relayOnly && turn.length === 0) return 'relayOnly';
  if (pageUrl === undefined) return 'pageUrl';

  const ice: IceServer[] = [{ urls: stun }, { urls: turn, username, credential }].filter(
    ({ urls }) => urls.length > 0,
  );
  const servers = { broker: new URL(broker).href, ice, relayOnly: fields.relayOnly };
  return v.is(serversSchema, servers) ? { servers, pageUrl } : 'tooLong';
}

function withScheme(address: string, scheme: string): string {
  return address && !address.includes('://')
    ? scheme + address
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
