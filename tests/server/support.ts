import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import mqtt from 'mqtt';
import { expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startServer } from '../../scripts/server.ts';

export const KB = 1024;
export const MB = 1024 * KB;
export const TRACE = /\bat .*:\d+|node_modules|\.[jt]s:\d|URIError|TypeError|windfall-page-/;

export const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });
const newId = () => randomBytes(12).toString('hex');
export const newTopic = () => `windfall/1/${newId()}`;

/** Changes some limits for one test, so that it need not wait or send as much. */
export function lower(limits, changes) {
  const before = { ...limits };
  expect(Object.keys(limits)).toEqual(expect.arrayContaining(Object.keys(changes)));
  Object.assign(limits, changes);
  onTestFinished(() => void Object.assign(limits, before));
}

export function pageFolderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'windfall-page-'));
  mkdirSync(join(folder, 'assets'));
  for (const [path, content] of Object.entries(files)) writeFileSync(join(folder, path), content);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function serve(plan = {}) {
  const server = await startServer({ host: '127.0.0.1', port: 0, ice: [], ...plan });
  onTestFinished(server.close);
  return server;
}

export async function health({ port }) {
  const response = await fetch(`http://127.0.0.1:${port}/health`);
  expect(response.status).toBe(200);
  return response.json();
}

/** A bare connection, and the text that has come over it. */
export async function wireTo({ port }) {
  const wire = connect(port, '127.0.0.1').on('error', () => {});
  const closed = new Promise((resolve) => wire.once('close', resolve));
  let text = '';
  wire.on('data', (chunk) => {
    text += chunk.toString('latin1');
  });
  await once(wire, 'connect');
  return { wire, closed, text: () => text };
}

export async function socketTo({ port }, path, protocol, read = (bytes) => bytes) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, protocol);
  const got = [];
  const closed = new Promise((resolve) => socket.once('close', resolve));
  socket.on('error', () => {}).on('message', (bytes) => got.push(read(bytes)));
  await once(socket, 'open');
  return {
    socket,
    got,
    closed,
    isOpen: () => socket.readyState === WebSocket.OPEN,
    /** The first message that has not been taken yet. */
    async next() {
      if (got.length === 0) await Promise.race([once(socket, 'message'), closed]);
      return got.shift();
    },
  };
}

/** A socket to the broker, before its first answer. */
export async function claim(server, id, token = 'token', key = 'peerjs') {
  const path = `/peerjs?${new URLSearchParams({ key, id, token })}`;
  const client = await socketTo(server, path, undefined, (bytes) => JSON.parse(bytes));
  return { ...client, id, send: (message) => client.socket.send(JSON.stringify(message)) };
}

export async function peerOn(server, id = newId()) {
  const peer = await claim(server, id);
  expect(await peer.next()).toEqual({ type: 'OPEN' });
  return peer;
}

// MQTT by hand, since no library would write the bad packets.

export function header(first, length) {
  const bytes = [first];
  for (let rest = length; rest > 0 || bytes.length === 1; rest >>= 7) {
    bytes.push((rest & 127) | (rest > 127 ? 128 : 0));
  }
  return Buffer.from(bytes);
}

export function packet(first, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([header(first, body.length), body]);
}

const word = (number) => [number >> 8, number & 255];
export const field = (text) => [...word(Buffer.byteLength(text)), ...Buffer.from(text)];

export const connectPacket = ({ version = 4, flags = 2, keepalive = 60, id = 'id', rest = [] } = {}) =>
  packet(0x10, field('MQTT'), [version, flags], word(keepalive), field(id), rest);
export const publish = (topic, payload, flags = 0) =>
  packet(0x30 | flags, field(topic), flags & 6 ? word(1) : [], payload);
export const subscribe = (topics, qos = 0) =>
  packet(0x82, word(1), ...topics.map((topic) => [...field(topic), qos]));
export const unsubscribe = (topics) => packet(0xa2, word(1), ...topics.map(field));
export const PING = packet(0xc0);
export const PONG = packet(0xd0);
export const CONNACK = packet(0x20, [0, 0]);
export const REFUSED = 128;

export const relaySocket = (server) => socketTo(server, '/relay', 'mqtt');

export async function clientOn(server, topics = [], options = {}) {
  const client = await relaySocket(server);
  const send = (...packets) => client.socket.send(Buffer.concat(packets));
  const ask = (request) => {
    send(request);
    return client.next();
  };
  const grants = async (wanted) => [...(await ask(subscribe(wanted))).subarray(4)];
  expect(await ask(connectPacket(options))).toEqual(CONNACK);
  if (topics.length > 0) expect(await grants(topics)).not.toContain(REFUSED);
  return { ...client, send, ask, grants };
}

/** Two clients of the broker and two of the relay, who mind their own business. The result checks on them. */
export async function bystanders(server) {
  const [host, guest] = [await peerOn(server), await peerOn(server)];
  const topic = newTopic();
  const [sender, listener] = await Promise.all(
    ['sender', 'listener'].map((clientId) =>
      mqtt.connectAsync(`ws://127.0.0.1:${server.port}/relay`, { clientId, reconnectPeriod: 0 }),
    ),
  );
  onTestFinished(() => Promise.all([sender.endAsync(true), listener.endAsync(true)]));
  await listener.subscribeAsync(topic);
  return async () => {
    const payload = newId();
    guest.send({ type: 'OFFER', dst: host.id, payload });
    expect(await host.next()).toEqual({ type: 'OFFER', src: guest.id, dst: host.id, payload });
    expect([sender.connected, listener.connected]).toEqual([true, true]);
    const heard = once(listener, 'message');
    sender.publish(topic, payload);
    expect(String((await heard)[1])).toBe(payload);
    expect((await health(server)).status).toBe('ok');
  };
}
