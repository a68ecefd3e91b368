import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { BUILDS } from '../support/build.ts';
import { STUN } from './coturn.ts';

/** Runs the command from a copy, because it serves whichever build lies beside it. Returns the address that it prints. */
export async function serve(internet, ...options) {
  const copy = (name) => join(internet.folder, name);
  for (const name of ['scripts', 'lib', 'package.json']) cpSync(name, copy(name), { recursive: true });
  symlinkSync(resolve('node_modules'), copy('node_modules'));
  cpSync(join(BUILDS, 'web'), copy('.output/web'), { recursive: true });
  const args = ['serve', '--port', '0', '--ice', JSON.stringify([{ urls: STUN }]), ...options];
  const { match } = await internet.start(
    process.execPath,
    ['--import', 'tsx', copy('scripts/cli.ts'), ...args],
    /The web page is at (\S+) and/,
  );
  return match[1];
}
