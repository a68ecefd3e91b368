import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { tasteFrom } from '../../../lib/bots/taste.ts';
import { systemClock } from '../../../lib/core/clock.ts';
import { freshSecret } from '../../../lib/core/hash.ts';
import { BASIC } from '../../../lib/game/rules.ts';
import { PairingTransport } from '../../../lib/link/pairing-transport.ts';
import { mqttRelay } from '../../../lib/link/relay/mqtt-socket.ts';
import { relayDoorFor } from '../../../lib/link/relay/slow-hash.ts';
import { relayTransport } from '../../../lib/link/relay/transport.ts';
import { LoadedDecks } from '../../../lib/room/decks/loaded-decks.ts';
import { codeFrom } from '../../../lib/room/doors.ts';
import { newRoom } from '../../../lib/room/founding.ts';
import { Membership } from '../../../lib/room/membership.ts';
import { chanceFrom, dueMove } from '../../support/chance.ts';
import { deckOf, quickSigner } from '../../support/world.ts';
import { atLeast, median, noted, percentile, under } from '../figures.ts';

const [ROOMS, SEATS] = [200, 8];
const MEASURED_MS = 60_000;
/** Each second, somebody who is awaited moves with these odds. */
const PACE = 1 / 4;

const chance = chanceFrom(1);
const deck = deckOf(200, 100);
const onTheWay = new Map();
let delays = [];
let keys = 0;

/** Times each message from its sender's socket to its receiver's. Its last bytes are a tag, which no other has. */
function timed(open) {
  const tagOf = (payload) => Buffer.from(payload).toString('latin1', payload.length - 16);
  return async (topics, listener, signal) => {
    const message = (payload) => {
      const sentAt = onTheWay.get(tagOf(payload));
      if (onTheWay.delete(tagOf(payload))) delays.push(performance.now() - sentAt);
      listener.message(payload);
    };
    const socket = await open(topics, { ...listener, message }, signal);
    const publish = (topic, payload) => {
      if (!topics.includes(topic)) onTheWay.set(tagOf(payload), performance.now());
      socket.publish(topic, payload);
    };
    return socket && { ...socket, publish };
  };
}

/** The real room code with no WebRTC. It skips the slow hash and the signatures, which cost the server nothing. */
function member(url, joinOptions) {
  const transport = relayTransport({ open: timed(mqttRelay(url)), clock: systemClock, secret: freshSecret });
  const env = {
    clock: systemClock,
    broker: null,
    relay: { own: url, at: () => transport, doorFor: async (code) => code },
    pairing: new PairingTransport(),
    signer: quickSigner(++keys),
    secret: freshSecret,
    chance: Math.random,
    deckCache: { find: async () => undefined, keep() {} },
    lastSeen: () => 0,
    taste: tasteFrom(undefined),
    phone: false,
    trace() {},
  };
  const profile = { name: `Guest ${keys}`, avatar: null, watching: false };
  return new Membership(joinOptions(env.signer.key, profile), env, { changed() {}, onEvent() {} });
}

async function openRoom(url) {
  const code = codeFrom(freshSecret());
  const decks = new LoadedDecks();
  const refs = [decks.put(deck, { kind: 'own', id: 'test' })];
  const found = (key, profile) => ({
    mode: 'found',
    code,
    profile,
    decks,
    view: newRoom(code, key, profile, { ...BASIC, goal: 12 }, refs),
  });
  const host = member(url, found);
  while (host.guest.view.room.door !== 'open') await sleep(10);
  const guests = Array.from({ length: SEATS - 1 }, () =>
    member(url, (_, profile) => ({ mode: 'join', code, profile, decks })),
  );
  while (!guests.every(({ connection }) => connection.is === 'connected')) await sleep(10);
  host.guest.ask({ type: 'start' });
  return [host, ...guests];
}

function takeTurns(members) {
  for (const [place, { guest }] of members.entries()) {
    const move = guest.view.game && dueMove(guest.view.game, guest.view.room.you, chance);
    if (move && chance.odds(PACE) && (move.type !== 'next' || place === 0)) guest.ask(move);
  }
}

/** A guest whose direct path is blocked stays at the broker as well. */
function idleAtBroker(address) {
  const socket = new WebSocket(`${address}peerjs?key=peerjs&id=${freshSecret()}&token=t`);
  const beat = setInterval(() => socket.send('{"type":"HEARTBEAT"}'), 5_000);
  return () => {
    clearInterval(beat);
    socket.terminate();
  };
}

function megabytesOf({ pid }) {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1_024;
}

async function timeSlowHash() {
  const times = [];
  for (let turn = 0; turn < 5; turn++) {
    const startedAt = performance.now();
    await relayDoorFor(codeFrom(freshSecret()));
    times.push(performance.now() - startedAt);
  }
  return median(times);
}

export async function measure() {
  const slowHashMs = await timeSlowHash();
  const server = spawn(process.execPath, [
    '--import',
    'tsx',
    'scripts/cli.ts',
    'serve',
    '--port',
    '0',
    '--ice',
    '[]',
  ]);
  const cleanUps = [() => server.kill()];
  try {
    const [address] = /ws:\S+/.exec(await once(server.stdout, 'data'));
    const rooms = [];
    while (rooms.length < ROOMS) {
      const members = await openRoom(`${address}relay`);
      const playing = setInterval(() => takeTurns(members), 1_000);
      cleanUps.push(() => clearInterval(playing), ...members.map((one) => () => one.stop()));
      cleanUps.push(...Array.from({ length: SEATS + 1 }, () => idleAtBroker(address)));
      rooms.push(members);
    }

    const roundsPlayed = () => rooms.reduce((sum, [host]) => sum + host.guest.history.rounds.length, 0);
    const roundsBefore = roundsPlayed();
    const memory = [];
    delays = [];
    for (const endsAt = performance.now() + MEASURED_MS; performance.now() < endsAt; await sleep(5_000))
      memory.push(megabytesOf(server));
    const isAtPlay = (members) =>
      members.every(
        ({ connection, guest }) =>
          connection.is === 'connected' && guest.view.room.term === 1 && guest.history.rounds.length > 0,
      );
    return [
      atLeast('Relayed rooms of 8 that one server holds', rooms.filter(isAtPlay).length, ROOMS),
      under('The server’s memory meanwhile (MB)', Math.max(...memory), 300),
      under('Delay through it, p95 (ms)', percentile(delays, 0.95), 50),
      noted('Messages through it each second', delays.length / (MEASURED_MS / 1_000)),
      noted('Rounds a minute in each room', (roundsPlayed() - roundsBefore) / ROOMS / (MEASURED_MS / 60_000)),
      noted('The slow hash of a code (ms)', slowHashMs),
    ];
  } finally {
    for (const cleanUp of cleanUps.reverse()) cleanUp();
  }
}
