import { randomBytes } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { readFrame, writeFrame } from '../../lib/link/relay/frames.ts';
import { LONGEST_FRAME, TOPIC_PATTERN, topicFor } from '../../lib/link/relay/topics.ts';
import { doorsFor } from '../../lib/room/doors.ts';
import { chanceFrom } from '../support/chance.ts';
import { CODE, OWN_RELAY, World } from '../support/world.ts';

// A stranger reads and writes every topic, while four people with no WebRTC play through the relay.

const forever = new AbortController().signal;

async function relayedGame(meddle = () => {}) {
  const world = await World.lobby(1, { relay: OWN_RELAY, rules: { goal: 3 }, host: { webRtc: false } });
  const record = [];
  world.network.relay.meddle = (topic, payload) => {
    record.push({ topic, payload });
    return meddle(topic, payload, world) ?? [payload];
  };
  for (let guests = 0; guests < 3; guests++) await world.join({ webRtc: false });
  await world.browsers[0].ask('start');
  return { world, record };
}

const lossesIn = ({ browsers }) =>
  browsers.flatMap(({ trace }) => trace).filter(({ is, by }) => is === 'lost' || by === 'lose');
const arrivalsIn = ({ browsers }) => browsers[0].trace.filter(({ of }) => of === 'guest').length;
const tablesIn = ({ browsers }) => browsers.map(({ view }) => structuredClone(view));

function expectOneEnding(world) {
  const [host] = world.browsers;
  for (const { game, rounds } of world.browsers)
    expect([game.won, rounds.length]).toEqual([host.game.won, host.rounds.length]);
  expect(host.game.won.flat()).toHaveLength(
    host.rounds.filter(({ plays }) => plays.some((play) => 'seat' in play)).length,
  );
}

describe('a listener', () => {
  it('finds no name, card, code, door, address or key in all that crosses the relay', async () => {
    const { world, record } = await relayedGame();
    await world.playTo('over');
    const heard = Buffer.concat(record.flatMap(({ topic, payload }) => [Buffer.from(topic), payload]));
    const { members } = world.browsers[0].room;
    const ids = [...doorsFor(CODE), ...members.map(({ address }) => address)].map((id) => id.split('-')[1]);
    const words = [
      'Dana',
      'Priya',
      'Red 1',
      'Green ',
      '"pass"',
      '"hello"',
      CODE,
      ...ids,
      ...members.map(({ key }) => key),
    ];
    expect(record.length).toBeGreaterThan(100);
    expect(words.filter((word) => heard.includes(word))).toEqual([]);
    expect(ids.filter((id) => heard.includes(Buffer.from(id, 'hex')))).toEqual([]);
    expect(
      record.filter(({ topic, payload }) => !TOPIC_PATTERN.test(topic) || payload.length > LONGEST_FRAME),
    ).toEqual([]);
  });

  it('cannot tell a move from a ping by its length', async () => {
    const { world, record } = await relayedGame();
    const player = world.browsers.find(({ hosts, id, game }) => !hosts && game.awaited.includes(id));
    await world.run(2_000);
    const ping = record.findLast(({ payload }) => readFrame(payload).kind === 'data').payload;
    record.length = 0;
    await player.playFirst();
    expect(record[0].payload).toHaveLength(ping.length);
  });

  it('is told nothing, and gets no link, by calling a door without its key', async () => {
    const { world, record } = await relayedGame();
    const stranger = world.browser().environment();
    const registration = await world.outcomeOf(
      stranger.relay.at(OWN_RELAY).claim('stranger', () => {}, forever),
    );
    const door = topicFor(`door ${CODE}`);
    // Its calls go to the right topic, under the key of a wrong guess.
    const { meddle } = world.network.relay;
    world.network.relay.meddle = (topic, payload) => {
      if (topic === topicFor('door WRONG')) world.network.relay.publish(door, payload);
      return meddle(topic, payload);
    };
    record.length = 0;
    const patience = new AbortController();
    world.clock.after(12_000, () => patience.abort());
    expect(await world.outcomeOf(registration.dial('door WRONG', patience.signal))).toBe('absent');
    const kinds = new Set(record.map(({ payload }) => readFrame(payload).kind));
    expect([kinds.has('call'), kinds.has('answer')]).toEqual([true, false]);
  });
});

describe('a meddler', () => {
  it('replays and alters everything, on every topic and in any order, to no effect', async () => {
    const { world, record } = await relayedGame();
    await world.playTo('verdict');
    await world.browsers[0].ask('pause');
    const [before, arrivals] = [
      tablesIn(world).map(({ room, game }) => [room.members, game.won, game.hand, game.round]),
      arrivalsIn(world),
    ];
    const chance = chanceFrom(1);
    const { relay } = world.network;
    for (const { payload } of [...record, ...record.toReversed()]) {
      const at = chance.between(0, payload.length - 1);
      const frame = readFrame(payload);
      const forgeries = [
        payload,
        payload.map((byte, place) => (place === at ? byte ^ 1 : byte)),
        payload.subarray(0, at),
        ...[1, 2, 50].map((ahead) => writeFrame({ ...frame, count: frame.count + ahead })),
      ];
      for (const topic of relay.topics) for (const forgery of forgeries) relay.publish(topic, forgery);
      await world.run(20);
    }
    await world.run(20_000);
    expect(tablesIn(world).map(({ room, game }) => [room.members, game.won, game.hand, game.round])).toEqual(
      before,
    );
    expect([lossesIn(world), arrivalsIn(world)]).toEqual([[], arrivals]);
  });

  it('gets no link by replaying a whole visit to a host who has never seen it', async () => {
    const { world, record } = await relayedGame();
    const calls = [];
    const other = world.browser().environment();
    await world.outcomeOf(
      other.relay.at(OWN_RELAY).claim(`door ${CODE}`, (link) => calls.push(link), forever),
    );
    const visit = record.splice(0);
    for (const { payload } of visit)
      for (const topic of world.network.relay.topics) world.network.relay.publish(topic, payload);
    await world.run(20_000);
    expect([record.some(({ payload }) => readFrame(payload).kind === 'answer'), calls]).toEqual([true, []]);
  });

  it('drops nobody with junk or repeats, and keeps nobody out', async () => {
    const chance = chanceFrom(2);
    const { world } = await relayedGame((_, payload) => {
      const junk = randomBytes(chance.between(0, 200));
      return [junk, writeFrame({ ...readFrame(payload), body: junk }), payload, payload];
    });
    await world.playTo('over');
    expect(lossesIn(world)).toEqual([]);
    expectOneEnding(world);
  });

  it.each(['loses', 'swaps'])('costs no more than reconnections when it %s messages', async (how) => {
    const chance = chanceFrom(3);
    const held = new Map();
    let isMeddling = true;
    const { world } = await relayedGame((topic, payload) => {
      const late = held.get(topic) ?? [];
      held.delete(topic);
      if (!isMeddling || !chance.odds(0.02)) return [payload, ...late];
      if (how === 'swaps') held.set(topic, [payload]);
      return [];
    });
    await world.playTo('over');
    isMeddling = false;
    await world.run(30_000);
    expect(lossesIn(world).length).toBeGreaterThan(0);
    expect(world.connected).toHaveLength(4);
    expectOneEnding(world);
  });
});
