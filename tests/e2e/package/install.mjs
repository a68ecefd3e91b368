// Installs the package in the two ways that a user might. It needs the registry, so it runs before the network is shut off.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, stdio: 'pipe' });

function install(name, spec) {
  const folder = resolve('.cache/installed', name);
  console.error(`Installing the package from ${name} into ${folder}…`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(resolve(folder, 'package.json'), '{}');
  npm(folder, 'install', spec(folder));
}

install('pack', (folder) => {
  npm('.', 'pack', '--pack-destination', folder);
  return `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
});
install('git', () => `git+${pathToFileURL('.')}`);
