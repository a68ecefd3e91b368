// `windfall serve` itself, in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { QUEUE_LIMITS } from '../../scripts/server/limits.ts';
import {
  bystanders,
  clientOn,
  health,
  KB,
  MB,
  newTopic,
  PING,
  pageFolderWith,
  peerOn,
  publish,
  relaySocket,
  TRACE,
  until,
  wireTo,
} from './support.ts';

function run(...options) {
  const args = ['--import', 'tsx', 'scripts/cli.ts', 'serve', '--port', '0', '--ice', '[]', ...options];
  const child = spawn(process.execPath, args);
  onTestFinished(() => void child.kill('SIGKILL'));
  const said = { stdout: '', stderr: '' };
  for (const name of Object.keys(said)) {
    child[name].on('data', (text) => {
      said[name] += text;
    });
  }
  return { child, said, ended: once(child, 'close') };
}

async function serving(...options) {
  const command = run(...options);
  await until(() => expect(command.said.stdout).toMatch(/relay is at .*\n/));
  return { ...command, port: Number(/:(\d+)\//.exec(command.said.stdout)[1]) };
}

/** The most memory that a process has had. Only Linux tells. */
function peakBytes({ pid }) {
  const path = `/proc/${pid}/status`;
  return existsSync(path) ? /VmHWM:\s*(\d+)/.exec(readFileSync(path, 'utf8'))[1] * KB : 0;
}

it('outlasts the worst, says nothing of it, and stops on SIGTERM', async () => {
  const server = await serving();
  const { child, said, ended, port } = server;
  const at = `//127.0.0.1:${port}/`;
  expect(said.stdout).toBe(
    `The web page is at http:${at} and the broker at ws:${at}\nThe relay is at ws:${at}relay\n`,
  );
  const stillTalk = await bystanders(server);

  const odd = await peerOn(server);
  odd.socket.send('{"type":"OFFER","dst":{"toString":1}}');
  odd.send({ type: 'OFFER', dst: 'nobody' });

  const before = peakBytes(child);
  const huge = Buffer.alloc(90 * MB, 'x');
  for (const { socket, closed } of [await peerOn(server), await clientOn(server)]) {
    socket.send(huge);
    await closed;
  }
  expect(peakBytes(child) - before).toBeLessThan(45 * MB);
  await stillTalk();

  // Several senders, since each is held to its rate.
  const topic = newTopic();
  const [deafPeer, deafClient] = [await peerOn(server), await clientOn(server, [topic])];
  for (const { socket } of [deafPeer, deafClient]) socket.pause();
  for (let n = 0; n < 16; n++) {
    const [peer, client] = [await peerOn(server), await clientOn(server)];
    for (let part = 0; part < 56; part++) {
      peer.send({ type: 'OFFER', dst: deafPeer.id, payload: 'x'.repeat(16 * KB) });
      client.send(publish(topic, huge.subarray(0, 16 * KB)));
    }
    peer.send({ type: 'OFFER', dst: peer.id });
    await Promise.all([peer.next(), client.ask(PING)]);
  }
  const { unsentBytes } = await health(server);
  expect(unsentBytes).toBeGreaterThan(0);
  expect(unsentBytes).toBeLessThanOrEqual(2 * QUEUE_LIMITS.unsentBytesEach);
  await stillTalk();

  const response = await fetch(`http:${at}%E0%A4%A`);
  expect(response.status).toBe(400);
  expect(await response.text()).not.toMatch(TRACE);

  expect(await odd.next()).toEqual({ type: 'EXPIRE', src: 'nobody', dst: odd.id });
  await stillTalk();

  const waiting = [odd, await relaySocket(server), await wireTo(server)];
  child.kill('SIGTERM');
  await Promise.all(waiting.map(({ closed }) => closed));
  expect(await ended).toEqual([0, null]);
  expect(said.stderr).toBe('');
});

it('names another relay, and stops on SIGINT', async () => {
  const { child, said, ended, port } = await serving('--relay', 'ws://127.0.0.1:9399/');
  expect(said.stdout).toContain('The relay is at ws://127.0.0.1:9399/\n');
  const { servers } = await (await fetch(`http://127.0.0.1:${port}/defaults.json`)).json();
  expect(servers.relay).toBe('ws://127.0.0.1:9399/');
  child.kill('SIGINT');
  expect(await ended).toEqual([0, null]);
});

it('serves the page from where WINDFALL_OUT_DIR has it built', async () => {
  const builds = pageFolderWith({});
  mkdirSync(join(builds, 'web'));
  writeFileSync(join(builds, 'web/index.html'), 'Built elsewhere');
  vi.stubEnv('WINDFALL_OUT_DIR', builds);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { port } = await serving();
  expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toBe('Built elsewhere');
});

it('says what a relay’s address should look like', async () => {
  const { said, ended } = run('--relay', 'mqtt://127.0.0.1');
  expect(await ended).toEqual([1, null]);
  expect(said.stderr).toBe(
    '--relay should be an address such as wss://example.org/mqtt, not “mqtt://127.0.0.1”.\n',
  );
});
