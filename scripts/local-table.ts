import { join } from 'node:path';
import { chromiumFlags, LOOPBACK_FLAGS } from './chromium-flags.ts';
import { copyExtension } from './extension-copy.ts';
import { openGame } from './open-game.ts';
import { runPlayerWindows, tableFolder } from './player-windows.ts';
import { type Server, startServer } from './server.ts';
import { writeGuide } from './table-guide.ts';

const USUAL_PORT = 9000;

/** Two players on one machine, with a broker on loopback. Runs until both windows are closed, or until Ctrl+C. */
export async function openLocalTable(extension: string, pageFolder: string): Promise<void> {
  const serve = (port: number): Promise<Server> =>
    startServer({ host: '127.0.0.1', port, pageFolder, ice: [] });
  const { port } = await serve(USUAL_PORT).catch(() => serve(0));
  const pageUrl = `http://127.0.0.1:${port}/`;
  const folder = tableFolder();
  const local = join(folder, 'extension');
  copyExtension(extension, local, {
    servers: {
      broker: `ws://127.0.0.1:${port}/`,
      ice: [],
      relay: `ws://127.0.0.1:${port}/relay`,
      relayOnly: false,
    },
    pageUrl,
  });

  console.log(`
A local table is open. Its broker and web page are at ${pageUrl}

To play with friends elsewhere, load the ordinary build into your own browser:
open chrome://extensions, switch on "Developer mode", press "Load unpacked" and choose
  ${extension}
`);

  await runPlayerWindows({
    folder,
    args: [...LOOPBACK_FLAGS, pageUrl],
    steered: {
      args: [...chromiumFlags(local), writeGuide(folder)],
      steer: (devTools, player) => openGame(devTools, player, pageUrl),
    },
    pageUrl,
    otherwise: `or load this copy of the extension, which uses the local table, in the same way:\n  ${local}`,
  });
}
