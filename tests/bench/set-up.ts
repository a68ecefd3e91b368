// Fetches what the benchmark compares with, while the registry can still be reached.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../../scripts/install.mjs';
import { hasHistory } from '../releases/commits.ts';
import { buildOf, sourceOf } from '../releases/history.ts';

/** Beside the benchmark of this source, so that it stays out of the main install. */
function installRival(source) {
  const folder = join(source, 'tests/bench');
  const changedAt = (path) => statSync(join(folder, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // npm may write the lock file a moment after it has finished with the folder.
  if (changedAt('node_modules/.package-lock.json') + 60_000 >= changedAt('package-lock.json')) return;
  console.error(`Installing boardgame.io in ${folder}, for the benchmark to compare with…`);
  if (!run('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], folder)) {
    console.error('npm could not install it.');
    process.exit(1);
  }
}

installRival('.');
if (hasHistory()) {
  installRival(sourceOf(1));
  for (const name of ['web', 'chrome-mv3']) buildOf(1, name);
} else {
  console.error('There is no git history here, so release 1’s figures are left out.');
}
