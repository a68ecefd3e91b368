import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect } from 'vitest';
import { findProgram } from '../../../scripts/programs.mjs';
import { SERVER } from '../support/nat.ts';

export const LOGIN = { 'TURN username': 'windfall', 'TURN password': 'choose-a-long-password' };
/** Two addresses let the check tell a symmetric NAT. */
export const STUN = [`stun:${SERVER}:3478`, `stun:${SERVER}:3479`];
export const TURN = {
  udp: `turn:${SERVER}:3478`,
  tcp: `turn:${SERVER}:3478?transport=tcp`,
  tls: `turns:${SERVER}:443?transport=tcp`,
};

/** Runs the very configuration that the manual gives. */
export async function startCoturn(internet, { cert, key }) {
  const turnserver = findProgram('turnserver');
  if (!turnserver) throw new Error('coturn is missing. `npm run test:network` installs it.');
  const [, documented] = /```ini\n([^`]+)```/.exec(readFileSync('docs/building/connecting.md', 'utf8'));
  const file = (name) => join(internet.folder, name);
  writeFileSync(
    file('turnserver.conf'),
    documented.replace(/^cert=.*/m, `cert=${cert}`).replace(/^pkey=.*/m, `pkey=${key}`),
  );
  const args = ['-c', file('turnserver.conf'), '--pidfile', file('pid'), '--db', file('db'), '-l', 'stdout'];
  await internet.start(turnserver, args, /\S/);
  for (const port of [3478, 3479, 443]) await expect.poll(() => isListening(port)).toBe(true);
}

function isListening(port) {
  const socket = connect(port, SERVER);
  return new Promise((resolve) => {
    socket.once('connect', () => resolve(true)).once('error', () => resolve(false));
  }).finally(() => socket.destroy());
}
