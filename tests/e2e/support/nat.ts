import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { findProgram } from '../../../scripts/programs.mjs';

/** Where the servers are. Both ranges here are reserved for documentation, and lead nowhere. */
export const SERVER = '192.0.2.1';
const HOMES = '203.0.113';

const ROUTERS = {
  /** One outside port for each socket, open only to those whom it has written to. */
  ordinary: { nat: 'masquerade', out: 'accept' },
  /** A new outside port for each destination. */
  symmetric: { nat: 'masquerade fully-random', out: 'accept' },
  /** An office that lets nothing out but TCP. */
  'no-udp': { nat: 'masquerade', out: 'meta l4proto tcp accept' },
};

/** An office that lets nothing out but one port of the server. */
const office = ({ onlyPort }) => ({
  nat: 'masquerade',
  out: `ip daddr ${SERVER} tcp dport ${onlyPort} accept`,
});

/** A made-up internet, with homes behind routers of their own. Close it after the browsers. */
export class Internet {
  #children = [];
  #tunnels = [];
  #homes = 0;

  constructor() {
    if (process.getuid?.() !== 0 || !process.env.WINDFALL_ISOLATED) {
      throw new Error(
        'These tests rewire the network, so they need root in a namespace of their own. On Linux, run `npm run test:network`.',
      );
    }
    shell(`
      ip link add name internet type bridge
      ip address add ${SERVER}/24 dev internet
      ip link set internet up`);
    this.folder = mkdtempSync(join(tmpdir(), 'windfall-network-'));
  }

  /** Starts a program, and waits until it prints `ready`. It dies with this process at the latest. */
  async start(command, args, ready) {
    const child = spawn('setpriv', ['--pdeathsig', 'KILL', command, ...args]);
    this.#children.push(child);
    let printed = '';
    const match = await new Promise((resolve, reject) => {
      const read = (chunk) => {
        printed += chunk;
        if (ready.test(printed)) resolve(ready.exec(printed));
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.once('error', reject).once('close', () => reject(new Error(`${command} stopped:\n${printed}`)));
    });
    return { pid: child.pid, match };
  }

  /** A computer behind a router. `wrap` makes a script that runs a program on that computer. */
  async home(kind) {
    const nth = ++this.#homes;
    const [outside, gateway, inside] = [
      `192.0.2.${100 + nth}`,
      `${HOMES}.${nth * 4 + 1}`,
      `${HOMES}.${nth * 4 + 2}`,
    ];
    const [router, computer] = [await this.#namespace(), await this.#namespace()];
    shell(`
      ip link add name line${nth} type veth peer name wan netns ${router}
      ip link set line${nth} master internet up`);
    shell(
      `ip link add name lan type veth peer name eth0 netns ${computer}
      ip address add ${outside}/24 dev wan
      ip address add ${gateway}/30 dev lan
      ip link set wan up
      ip link set lan up
      echo 1 > /proc/sys/net/ipv4/ip_forward
      echo '${firewall(ROUTERS[kind] ?? office(kind))}' | nft -f -`,
      router,
    );
    shell(
      `ip link set lo up
      ip address add ${inside}/30 dev eth0
      ip link set eth0 up
      ip route add default via ${gateway}`,
      computer,
    );
    const wrap = (program) => {
      const script = join(mkdtempSync(join(this.folder, 'run-')), 'run');
      writeFileSync(script, `#!/bin/sh\nexec nsenter -t ${computer} -n '${program}' "$@"\n`, { mode: 0o755 });
      return script;
    };
    return { outside, inside, wrap };
  }

  /** A port on this side's loopback that leads to the same one on a home's, for a driver that has no pipe mode. */
  async tunnelTo(home) {
    const node = home.wrap(process.execPath);
    const tunnel = createServer((socket) => {
      const carry = `process.stdin.pipe(net.connect(${socket.localPort}, '127.0.0.1')).pipe(process.stdout)`;
      const child = spawn(node, ['-e', carry]);
      this.#children.push(child);
      pipeline(child.stdout, socket, child.stdin, () => {});
    });
    this.#tunnels.push(tunnel);
    await once(tunnel.listen(0, '127.0.0.1'), 'listening');
    return tunnel.address().port;
  }

  /** It has no name, and so lasts only as long as the process whose id is returned. */
  async #namespace() {
    return (await this.start('unshare', ['--net', 'sh', '-c', 'echo made; exec cat'], /made/)).pid;
  }

  async close() {
    for (const tunnel of this.#tunnels) tunnel.close();
    // The kernel clears a dead namespace's cables in its own time, and the next test wants their names.
    for (let nth = 1; nth <= this.#homes; nth++) shell(`ip link delete line${nth} || true`);
    const running = this.#children.filter((child) => child.exitCode === null && child.signalCode === null);
    await Promise.all(running.map((child) => child.kill('SIGKILL') && once(child, 'exit')));
    shell('ip link delete internet');
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** Unasked packets are dropped before they are tracked, and a quiet mapping is forgotten after 30 s. */
function firewall({ nat, out }) {
  return `table ip router {
    chain outward { type nat hook postrouting priority srcnat; oifname "wan" ${nat}; }
    chain inward { type filter hook input priority filter; iifname "wan" drop; }
    chain through {
      type filter hook forward priority filter; policy drop;
      ct state established,related accept
      iifname "lan" ${out}
    }
  }`;
}

function shell(script, namespace) {
  for (const name of ['ip', 'nft']) {
    if (!findProgram(name)) throw new Error(`${name} is missing. \`npm run test:network\` installs it.`);
  }
  const [command, ...args] = [...(namespace ? ['nsenter', '-t', `${namespace}`, '-n'] : []), 'sh', '-ec'];
  execFileSync(command, [...args, `PATH="$PATH:/usr/sbin:/sbin"\n${script}`], { stdio: 'pipe' });
}
