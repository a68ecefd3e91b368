import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { findChromium, findFirefox, findProgram, hasFontsFor } from './programs.mjs';

/** @type {Record<string, { find(): unknown, packages: string[], optional?: boolean }>} */
const PROGRAMS = {
  chromium: { find: findChromium, packages: ['chromium', 'fonts-noto-color-emoji'] },
  firefox: { find: findFirefox, packages: ['firefox-esr'] },
  fonts: { find: () => hasFontsFor('ja', 'hi', 'ar'), packages: ['fonts-noto-cjk', 'fonts-noto-core'] },
  ip: { find: () => findProgram('ip'), packages: ['iproute2'], optional: true },
  xvfb: { find: () => findProgram('Xvfb') && findProgram('xdotool'), packages: ['xvfb', 'xdotool'] },
  nft: { find: () => findProgram('nft'), packages: ['nftables'] },
  turnserver: { find: () => findProgram('turnserver'), packages: ['coturn'] },
  mosquitto: { find: () => findProgram('mosquitto'), packages: ['mosquitto'] },
};

/**
 * Its output goes to stderr, because some commands print JSON on stdout.
 * @param {string} command
 * @param {string[]} args
 * @param {string} [cwd]
 */
export function run(command, args, cwd) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const shell = process.platform === 'win32' && command === 'npm';
  return spawnSync(command, args, { stdio: ['inherit', 2, 2], env, cwd, shell }).status === 0;
}

/**
 * Installs a program unless it is there, and says so. Throws if it is needed and cannot be had.
 * @param {string} name
 */
export function ensureProgram(name) {
  const program = PROGRAMS[name];
  if (!program) throw new Error(`There is no way to install “${name}”.`);
  const { find, packages, optional } = program;
  const isRoot = process.getuid?.() === 0;
  if (find() || (optional && !isRoot)) return;
  // Without root, a download needs no password.
  const ways =
    name !== 'chromium' ? [fromApt] : isRoot ? [fromApt, downloadChromium] : [downloadChromium, fromApt];
  for (const way of ways) if (way(packages) && find()) return;
  if (optional) return;
  const setting = ['chromium', 'firefox'].includes(name)
    ? `, or name one in WINDFALL_${name.toUpperCase()}`
    : '';
  throw new Error(`${packages[0]} is needed and could not be installed. Install it yourself${setting}.`);
}

/** @param {string[]} packages */
function fromApt(packages) {
  if (!findProgram('apt-get')) return false;
  console.error(`Installing ${packages.join(' and ')} with apt-get…`);
  /** @param {string[]} args */
  const apt = (...args) =>
    process.getuid?.() === 0 ? run('apt-get', args) : run('sudo', ['apt-get', ...args]);
  apt('update', '-qq');
  return apt('install', '-y', '-qq', '--no-install-recommends', ...packages);
}

function downloadChromium() {
  console.error('Downloading Chromium into Playwright’s cache…');
  const folder = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  return run(process.execPath, [join(folder, 'cli.js'), 'install', '--no-shell', 'chromium']);
}
