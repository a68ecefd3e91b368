// npm run dev
// A local table on the web page, served from the source. Nothing is built.
import { createServer, mergeConfig, type Plugin } from 'vite';
import type { Defaults } from '../lib/platform/defaults.ts';
import { LOOPBACK_FLAGS } from '../scripts/chromium-flags.ts';
import { runPlayerWindows, tableFolder } from '../scripts/player-windows.ts';
import { startServer } from '../scripts/server.ts';
import webPage from '../web.config.ts';
import { hotReload } from './hot-reload.ts';

const USUAL_PORT = 9001;

function localDefaults(brokerPort: number): Plugin {
  const defaults: Defaults = {
    servers: {
      broker: `ws://127.0.0.1:${brokerPort}/`,
      ice: [],
      relay: `ws://127.0.0.1:${brokerPort}/relay`,
      relayOnly: false,
    },
    pageUrl: './',
  };
  return {
    name: 'local-defaults',
    configureServer({ middlewares }) {
      middlewares.use('/defaults.json', (_, response) => response.end(JSON.stringify(defaults)));
    },
  };
}

const broker = await startServer({ host: '127.0.0.1', port: 0, ice: [] });
const config = mergeConfig(webPage, await hotReload('dev', USUAL_PORT));
const vite = await createServer(
  mergeConfig(config, {
    configFile: false,
    logLevel: 'info',
    clearScreen: false,
    plugins: [localDefaults(broker.port)],
  }),
);
await vite.listen();
// Vite's own listener would end the process before the windows' profiles are removed.
process.removeAllListeners('SIGTERM');

const [pageUrl = ''] = vite.resolvedUrls?.local ?? [];
console.log(`A local table with hot reload is open at ${pageUrl}`);
await runPlayerWindows({ folder: tableFolder(), args: [...LOOPBACK_FLAGS, pageUrl], pageUrl });
await Promise.all([vite.close(), broker.close()]);
process.exit(0);
