import * as v from 'valibot';
import { jsonIn } from '../lib/core/json.ts';
import { PUBLIC_SERVERS, serversSchema } from '../lib/link/servers.ts';
import type { Defaults } from '../lib/platform/defaults.ts';

/** A build's defaults, from the environment. A bad value stops the build, rather than making one that cannot connect. */
export function defaultsFrom(
  env: Record<string, string | undefined>,
  iceSetting = 'WXT_ICE_SERVERS',
): Defaults {
  const { WXT_BROKER_URL, WXT_ICE_SERVERS, WXT_RELAY_URL, WXT_PAGE_URL = '' } = env;
  const result = v.safeParse(serversSchema, {
    broker: WXT_BROKER_URL || PUBLIC_SERVERS.broker,
    ice: WXT_ICE_SERVERS ? jsonIn(WXT_ICE_SERVERS) : PUBLIC_SERVERS.ice,
    ...(WXT_RELAY_URL && { relay: WXT_RELAY_URL }),
    relayOnly: false,
  });
  if (!result.success) {
    const faults: Record<string, string> = {
      broker: 'WXT_BROKER_URL should be an address such as wss://example.org/.',
      relay: 'WXT_RELAY_URL should be an address such as wss://example.org/relay.',
      ice: `${iceSetting} should be a JSON array such as [{"urls":"stun:example.org:3478"}]. A TURN server needs "username" and "credential".`,
    };
    throw new Error(faults[String(result.issues[0].path?.[0].key)]);
  }
  if (WXT_PAGE_URL && !/^https?:\/\/\S+$/.test(WXT_PAGE_URL)) {
    throw new Error('WXT_PAGE_URL should be an address such as https://example.org/windfall/.');
  }
  return { servers: result.output, pageUrl: WXT_PAGE_URL };
}
