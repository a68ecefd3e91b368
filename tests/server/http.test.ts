import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { expect, it, onTestFinished, vi } from 'vitest';
import { HTTP_LIMITS } from '../../scripts/server/limits.ts';
import { startServer } from '../../scripts/server.ts';
import {
  clientOn,
  KB,
  lower,
  MB,
  PING,
  PONG,
  pageFolderWith,
  peerOn,
  relaySocket,
  serve,
  socketTo,
  TRACE,
  until,
  wireTo,
} from './support.ts';

const request = (path, headers = '') => `GET ${path} HTTP/1.1\r\nHost: x\r\n${headers}\r\n`;
const get = ({ port }, path, headers = {}) => fetch(`http://127.0.0.1:${port}${path}`, { headers });
const withPage = (files = {}) =>
  serve({ pageFolder: pageFolderWith({ 'index.html': 'apple '.repeat(500), 'assets/a.js': 'a', ...files }) });

it('has a health route that is never cached', async () => {
  const server = await serve();
  await Promise.all([peerOn(server), clientOn(server), clientOn(server)]);
  const response = await get(server, '/health');
  expect(response.headers.get('Cache-Control')).toBe('no-store');
  expect(await response.json()).toEqual({
    status: 'ok',
    connections: { broker: 1, relay: 2 },
    unreadBytes: 0,
    unsentBytes: 0,
  });
});

it('names its own relay to the page', async () => {
  const { servers } = await (await get(await serve(), '/defaults.json')).json();
  expect(servers).toEqual({ broker: './', ice: [], relay: './relay', relayOnly: false });
});

it('has no relay when it is given another', async () => {
  const server = await serve({ relay: 'ws://127.0.0.1:9399/mqtt' });
  expect((await (await get(server, '/defaults.json')).json()).servers.relay).toBe('ws://127.0.0.1:9399/mqtt');
  await expect(relaySocket(server)).rejects.toThrow('400');
});

it.each([
  ['/%E0%A4%A', '', 400],
  ['/%E0%A4%A/id', '', 400],
  ['http://[/', '', 400],
  ['//a@b:c/#', '', 400],
  ['/../../etc/passwd', '', 404],
  ['/%00', '', 404],
  ['/assets/a.js', 'Range: bytes=99-\r\n', 416],
  ['/assets/a.js', 'If-Match: "other"\r\n', 412],
  ['/', `Cookie: ${'x'.repeat(17 * KB)}\r\n`, 431],
])('answers a bad request for %s with a bare status (%#)', async (path, headers, status) => {
  const log = vi.spyOn(console, 'error');
  onTestFinished(() => log.mockRestore());
  const { wire, closed, text } = await wireTo(await withPage());
  wire.write(request(path, `${headers}Connection: close\r\n`));
  await closed;
  expect(text()).toMatch(`HTTP/1.1 ${status} `);
  expect(text()).not.toMatch(TRACE);
  expect(text()).not.toMatch('immutable');
  expect(log).not.toHaveBeenCalled();
});

it.each(['/', '/relay/', '/peerjs/x', '//', '/%'])('opens no WebSocket at %s', async (path) => {
  await expect(socketTo(await serve(), path)).rejects.toThrow('400');
});

it('closes a connection whose request never ends', async () => {
  lower(HTTP_LIMITS, { requestMs: 100 });
  const { wire, closed, text } = await wireTo(await serve());
  wire.write('GET / HTTP/1.1\r\nHost: ');
  await closed;
  expect(text()).toMatch('408');
});

it('closes an idle connection, but not an idle WebSocket', async () => {
  lower(HTTP_LIMITS, { idleMs: 200, requestMs: 600_000 });
  const server = await serve();
  const client = await clientOn(server);
  await (await wireTo(server)).closed;
  expect(await client.ask(PING)).toEqual(PONG);
});

it('drops a connection while it has too many', async () => {
  lower(HTTP_LIMITS, { connections: 2 });
  const server = await serve();
  await Promise.all([peerOn(server), peerOn(server)]);
  await expect(get(server, '/health')).rejects.toThrow();
});

it('answers a few requests in a row, and closes on many', async () => {
  const server = await withPage();
  const [few, many] = [await wireTo(server), await wireTo(server)];
  few.wire.write((request('/') + request('/health') + request('*')).repeat(3));
  await until(() => expect(few.text().match(/HTTP\/1.1 \d/g)).toHaveLength(9));
  many.wire.write(request('/').repeat(100));
  await many.closed;
  expect(many.text()).toBe('');
});

it('compresses only so many answers at once', async () => {
  lower(HTTP_LIMITS, { compressedAtOnce: 1 });
  const server = await withPage({ 'long.txt': randomBytes(16 * MB) });
  const encoding = async () => {
    const response = await get(server, '/', { 'Accept-Encoding': 'gzip' });
    await response.text();
    return response.headers.get('Content-Encoding');
  };
  const { wire } = await wireTo(server);
  wire.write(request('/long.txt', 'Accept-Encoding: gzip\r\n'));
  await once(wire, 'data');
  wire.pause();
  expect(await encoding()).toBe(null);
  wire.destroy();
  await until(async () => expect(await encoding()).toBe('gzip'));
});

it('leaves no timer behind, whether it closes or cannot start', async () => {
  const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
  const before = timers();
  const server = await serve();
  await expect(startServer({ host: '127.0.0.1', port: server.port, ice: [] })).rejects.toThrow('EADDRINUSE');
  const clients = [await peerOn(server), await clientOn(server), await relaySocket(server)];
  clients[0].send({ type: 'OFFER', dst: 'nobody' });
  clients[0].send({ type: 'OFFER', dst: clients[0].id });
  await clients[0].next();
  await server.close();
  await Promise.all(clients.map(({ closed }) => closed));
  expect(timers()).toBeLessThanOrEqual(before);
});
