import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromiumFlags, copyExtension } from './extension-copy.ts';
import { ensureProgram } from './install.mjs';
import { findChromium, hasDisplay } from './programs.mjs';
import { type Server, startServer } from './server.ts';

const USUAL_PORT = 9000;
const WINDOW = { width: 520, height: 860 };

/** Two players on one machine, with a broker on loopback. Runs until both windows are closed, or until Ctrl+C. */
export async function openLocalTable(extension: string, pageFolder: string): Promise<void> {
  const serve = (port: number): Promise<Server> =>
    startServer({ host: '127.0.0.1', port, pageFolder, ice: [] });
  const { port } = await serve(USUAL_PORT).catch(() => serve(0));
  const pageUrl = `http://127.0.0.1:${port}/`;
  const folder = mkdtempSync(join(tmpdir(), 'windfall-table-'));
  const local = join(folder, 'extension');
  copyExtension(extension, local, {
    servers: { broker: `ws://127.0.0.1:${port}/`, ice: [], relayOnly: false },
    pageUrl,
  });

  console.log(`
A local table is open. Its broker and web page are at ${pageUrl}

To play with friends elsewhere, load the ordinary build into your own browser:
open chrome://extensions, switch on "Developer mode", press "Load unpacked" and choose
  ${extension}
`);

  const windows = hasDisplay() ? openWindows(local, folder) : [];
  if (windows.length > 0) {
    console.log(
      'Two windows are opening, one for each player. Start a room in one and join it from the other.',
    );
  } else {
    console.log(`No window could be opened here. Open ${pageUrl} in two browser profiles on this machine,
or load this copy of the extension, which uses the local table, in the same way:
  ${local}`);
  }
  console.log('Press Ctrl+C to stop.');

  const exits = windows.map((window) => once(window, 'exit'));
  const allClosed = Promise.all(exits).then((ends) => {
    if (ends.length > 0 && ends.every(([code]) => code === 0)) return undefined;
    if (ends.length > 0) console.log(`Chromium stopped with an error. The web page is still at ${pageUrl}`);
    return new Promise(() => {});
  });
  await Promise.race([allClosed, once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  for (const window of windows) window.kill();
  await Promise.all(exits);
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

function openWindows(extension: string, folder: string): ChildProcess[] {
  try {
    ensureProgram('chromium');
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    return [];
  }
  return [0, 1].map((player) => {
    const flags = [
      ...chromiumFlags(extension),
      `--user-data-dir=${join(folder, `player-${player}`)}`,
      `--window-size=${WINDOW.width},${WINDOW.height}`,
      `--window-position=${40 + player * (WINDOW.width + 20)},40`,
      '--no-first-run',
      '--no-default-browser-check',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      // Chromium will not run as root with its sandbox.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ];
    return spawn(findChromium() ?? 'chromium', [...flags, 'about:blank'], { stdio: 'ignore' });
  });
}
