import type { Servers } from '../link/servers.ts';
import { fetchAsset } from './assets.ts';

/** What the settings fall back on. */
export interface Defaults {
  servers: Servers;
  /** The address of the web page, or '' if there is none. */
  pageUrl: string;
}

/**
 * Each build holds its default servers in `defaults.json`, not in its code, so that one build can be
 * copied and pointed at a local or a team's broker. The addresses in it may be relative to the page.
 */
export async function loadDefaults(): Promise<Defaults> {
  const response = await fetchAsset('defaults.json');
  const { servers, pageUrl }: Defaults = await response.json();
  const resolve = (address: string): string => new URL(address, location.href).href;
  const socket = (address: string): string => resolve(address).replace(/^http/, 'ws');
  return {
    servers: {
      ...servers,
      broker: socket(servers.broker),
      ...(servers.relay && { relay: socket(servers.relay) }),
    },
    pageUrl: pageUrl && resolve(pageUrl),
  };
}
