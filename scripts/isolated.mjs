// node scripts/isolated.mjs COMMAND [ARG...]
// Runs a command in a network namespace from which nothing outside can be reached, where the system allows one.
import { spawnSync } from 'node:child_process';
import { findProgram } from './programs.mjs';

// Browsers offer no address unless there is a default route, so there is one, to a cable that goes nowhere.
const WIRING = `
  PATH="$PATH:/usr/sbin:/sbin"
  ip link set lo up
  ip link add nowhere type veth peer name nowhere-end
  ip link set nowhere-end up
  ip link set nowhere up
  ip address add 198.51.100.1/24 dev nowhere
  ip route add default dev nowhere
  exec "$@"`;

const [command = 'true', ...args] = process.argv.slice(2);
const asRoot = process.getuid?.() === 0 ? [] : ['--user', '--map-root-user'];
const unshare = [...asRoot, '--net', 'sh', '-ec', WIRING, 'isolated'];
const isPossible = findProgram('unshare') && spawnSync('unshare', [...unshare, 'true']).status === 0;

if (!isPossible) {
  console.error(
    'This system allows no network namespace. The browsers get a loopback broker, no STUN and no DNS.',
  );
}
const { status } = isPossible
  ? spawnSync('unshare', [...unshare, command, ...args], {
      stdio: 'inherit',
      env: { ...process.env, WINDFALL_ISOLATED: '1' },
    })
  : spawnSync(command, args, { stdio: 'inherit', shell: process.platform === 'win32' });
process.exit(status ?? 1);
