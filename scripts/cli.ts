import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { isSocketAddress } from '../lib/link/servers.ts';
import { defaultsFrom } from './build-defaults.ts';
import { openLocalTable } from './local-table.ts';
import { startServer } from './server.ts';

const USAGE = `Usage:
  windfall          Opens a local table: two windows, with a broker on loopback.
  windfall serve    Serves the broker, the relay and the web page for a team.

Options for serve:
  --host ADDRESS    Where to listen. The default, 127.0.0.1, suits a proxy. 0.0.0.0 is every network.
  --port NUMBER     The default is 9000.
  --cert FILE       A certificate chain in PEM, for HTTPS.
  --key FILE        Its private key.
  --ice JSON        STUN and TURN servers for the page, such as '[{"urls":"stun:example.org:3478"}]'.
                    The default is the public STUN server, and '[]' is none.
  --relay URL       Another MQTT server for the page, such as wss://example.org/mqtt, in place of the built-in relay.`;

const OPTIONS = {
  host: { type: 'string', default: '127.0.0.1' },
  port: { type: 'string', default: '9000' },
  cert: { type: 'string' },
  key: { type: 'string' },
  ice: { type: 'string' },
  relay: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** In the package the builds lie beside this file. In a checkout they are wherever they were just built. */
function built(name: string): string {
  const beside = fileURLToPath(new URL(`./${name}`, import.meta.url));
  const builds = process.env.WINDFALL_OUT_DIR ?? fileURLToPath(new URL('../.output', import.meta.url));
  return existsSync(beside) ? beside : resolve(builds, name);
}

async function serve({
  host,
  port,
  cert,
  key,
  ice,
  relay,
}: Record<'host' | 'port', string> &
  Partial<Record<'cert' | 'key' | 'ice' | 'relay', string>>): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new Error(`--port should be a number up to 65535, not “${port}”.`);
  if (Boolean(cert) !== Boolean(key)) throw new Error('--cert and --key go together.');
  if (relay !== undefined && !isSocketAddress(relay))
    throw new Error(`--relay should be an address such as wss://example.org/mqtt, not “${relay}”.`);
  const tls = cert && key ? { cert: readFileSync(cert), key: readFileSync(key) } : undefined;
  const { servers } = defaultsFrom({ WXT_ICE_SERVERS: ice }, '--ice');
  const server = await startServer({
    host,
    port: Number(port),
    pageFolder: built('web'),
    ice: servers.ice,
    relay,
    tls,
  });
  // With everything closed, the process ends by itself.
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, server.close);
  const address = `${tls ? 's' : ''}://${host.includes(':') ? `[${host}]` : host}:${server.port}/`;
  console.log(`The web page is at http${address} and the broker at ws${address}`);
  console.log(`The relay is at ${relay ?? `ws${address}relay`}`);
}

try {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) console.log(USAGE);
  else if (positionals.join(' ') === 'serve') await serve(values);
  else if (process.argv.length > 2)
    throw new Error(`“${process.argv.slice(2).join(' ')}” is not a command.\n\n${USAGE}`);
  else {
    await openLocalTable(built('chrome-mv3'), built('web'));
    // The table's server would keep the process alive.
    process.exit(0);
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
