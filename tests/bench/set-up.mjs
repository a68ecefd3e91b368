// Installs boardgame.io beside the benchmark, so that it stays out of the main install.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from '../../scripts/install.mjs';

const folder = fileURLToPath(new URL('.', import.meta.url));
const changedAt = (path) => statSync(join(folder, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm may write the lock file a moment after it has finished with the folder.
if (changedAt('node_modules/.package-lock.json') + 60_000 < changedAt('package-lock.json')) {
  console.error('Installing boardgame.io in tests/bench, for the benchmark to compare with…');
  if (!run('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], folder)) {
    console.error('npm could not install it.');
    process.exit(1);
  }
}
