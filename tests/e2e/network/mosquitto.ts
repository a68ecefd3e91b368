import { chmodSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../../scripts/programs.mjs';

const PORT = 9001;

/** Runs the configuration in the docs, changing only where its files are. Returns its port on loopback. */
export async function startMosquitto(internet) {
  const manual = readFileSync('docs/building/hosting.md', 'utf8');
  const folder = mkdtempSync(join(internet.folder, 'mosquitto-'));
  // It gives up root before it reads them.
  for (const path of [internet.folder, folder]) chmodSync(path, 0o777);
  for (const [, name, lines] of manual.matchAll(/```ini\n# \/etc\/mosquitto\/\S*?([\w.]+)\n([^`]*)/g))
    writeFileSync(join(folder, name), lines.replace(/\/(etc|run)\/mosquitto/g, folder));
  await internet.start(
    findProgram('mosquitto'),
    ['-c', join(folder, 'windfall.conf')],
    /mosquitto version \S+ running/,
  );
  return PORT;
}
