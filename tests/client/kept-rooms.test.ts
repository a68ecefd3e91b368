import { setImmediate } from 'node:timers/promises';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { loadStored } from '../../components/screens/home/stored.ts';
import { joining } from '../../lib/client/entries.ts';
import { freshSecret } from '../../lib/core/hash.ts';
import { BASIC } from '../../lib/game/rules.ts';
import { signerFrom } from '../../lib/room/signer.ts';
import { loadKeptRooms, loadRoom } from '../../lib/store/kept-rooms.ts';
import { loadLastRoom, noteLastRoom } from '../../lib/store/last-room.ts';
import { CODE, deckOf, World } from '../support/world.ts';
import { launch, servers } from './harness.ts';

// Cat's browser is the real client and store. Her friends, the broker and the clock are the simulation's.

const here = vi.hoisted(() => ({ world: undefined }));
vi.mock('../../lib/link/peerjs-transport.ts', () => ({
  peerjsTransport: () => here.world.network.brokerFor(here.world.network.launch('cat')),
}));
vi.mock('../../lib/core/clock.ts', async (original) => ({
  ...(await original()),
  systemClock: { now: () => Date.now(), after: (ms, run) => here.world.clock.after(ms, run) },
}));

const profile = { name: 'Cat', avatar: null, watching: false };
const OTHER_CODE = 'AAAA1111';
let world = null;
let dana = null;
let cat = null;

/** Waits for the store, with the clock stopped. */
async function stored() {
  for (let turns = 0; turns < 3; turns++) await Promise.all([loadKeptRooms(), setImmediate()]);
}

async function until(holds) {
  for (let ms = 0; ms < 60_000; ms += 50) {
    await stored();
    if (holds()) return;
    await world.run(50);
  }
  throw new Error(`Still not so: ${holds}`);
}

const isIn = () => cat.snapshot.connection?.is === 'connected' && cat.snapshot.progress === null;
const isHome = () => cat.snapshot.connection === null;
const ask = (request) => cat.send({ type: 'ask', request, round: cat.snapshot.view.game?.round.id ?? 0 });
const holdings = ({ snapshot: { view, history } }) => [view.room.you, view.game.hand, view.game.won, history];
const saved = async () => loadRoom((await loadKeptRooms())[0].id);

async function join(code, more) {
  cat.send({ type: 'join', profile, code, servers, ...more });
  await until(() => !isHome());
  await until(() => isIn() || isHome() || cat.snapshot.connection.stage === 'waiting');
}

async function leave() {
  cat.send({ type: 'leave' });
  await until(isHome);
  await world.run(100);
}

async function closeTab() {
  cat.replace();
  await stored();
}

function friend() {
  return world.browser({ signer: signerFrom(freshSecret()) });
}

/** Dana judges, and has yet to pick. */
async function playToJudging() {
  await dana.ask({ type: 'setPolicy', policy: { firstJudge: dana.id } });
  await dana.ask('fillTable');
  await dana.ask('start');
  await until(() => cat.snapshot.view.game?.stage.phase === 'playing');
  ask({ type: 'play', card: cat.snapshot.view.game.hand[0] });
  await world.until(() => dana.game.stage.phase === 'judging');
  await dana.ask('turnAll');
}

async function playARound() {
  await playToJudging();
  await world.playTo('verdict');
  await until(() => cat.snapshot.history.length === 1);
}

beforeEach(async () => {
  vi.stubGlobal('RTCPeerConnection', class {});
  world = new World();
  here.world = world;
  const now = vi.spyOn(Date, 'now').mockImplementation(world.clock.now);
  dana = friend().found(BASIC, deckOf(200, 80));
  await world.until(() => dana.room.door === 'open');
  cat = launch();
  await until(isHome);
  await join(CODE);
  return () => now.mockRestore();
});

describe('after the code has changed, Cat has her seat', () => {
  let before = null;
  beforeEach(async () => {
    await playARound();
    before = holdings(cat);
  });

  async function expectHerSeat() {
    expect(holdings(cat)).toEqual(before);
    expect(dana.room.members.map(({ name }) => name)).toEqual(['Dana', 'Cat']);
    expect(await loadKeptRooms()).toMatchObject([{ codes: [CODE, dana.room.code] }]);
  }

  it('when her browser goes back by itself', async () => {
    await closeTab();
    await dana.ask('changeCode');
    cat = launch();
    await until(isIn);
    await expectHerSeat();
  });

  it('by the new code, and is not shown the home screen on the way', async () => {
    await leave();
    await dana.ask('changeCode');
    cat.reports.length = 0;
    await join(dana.room.code);
    await expectHerSeat();
    expect(cat.reports.filter(({ changes }) => changes?.connection === null)).toEqual([]);
  });

  it('by the old code, if she saw it change', async () => {
    await dana.ask('changeCode');
    await dana.ask('pause');
    await leave();
    await join(CODE);
    await expectHerSeat();
  });
});

it('a room comes back whole after a visit to another', async () => {
  await playARound();
  const before = holdings(cat);
  const [{ id }] = await loadKeptRooms();
  await leave();
  cat.send({ type: 'start', kind: 'online', profile });
  await until(isIn);
  await leave();
  dana.membership.leave();
  cat.send({ type: 'reopen', id, isEmpty: true });
  await until(isIn);
  expect(holdings(cat)).toEqual(before);
  expect(cat.snapshot.servers).toEqual(servers);
});

it('a verdict is in the save with no time passing, even if the link goes at once', async () => {
  await playToJudging();
  await until(() => cat.snapshot.view.game.stage.table?.every(Boolean));
  dana.membership.guest.ask({ type: 'pick', slot: 0 });
  await world.until(() => cat.snapshot.view.game.stage.phase === 'verdict');
  dana.crash();
  await stored();
  const { view, history } = await saved();
  expect([view.game.stage.phase, history.length]).toEqual(['verdict', 1]);
});

it.each([
  ['its code', servers],
  ['a pairing', null],
])('joining by %s brings the saved table and history, and keeps the servers', async (_, used) => {
  await playARound();
  await leave();
  const { secret, view, history } = await saved();
  expect(await joining({ profile, code: CODE, servers: used })).toMatchObject({
    joinOptions: { mode: 'join', view, history },
    particulars: { secret, servers },
    servers: used,
  });
});

describe('once everyone has left', () => {
  beforeEach(async () => {
    await playARound();
    await leave();
    dana.membership.leave();
  });

  it('her own code changes nothing in the save, and leads to reopening it', async () => {
    const before = await saved();
    await join(CODE);
    expect([cat.snapshot.connection.stage, await saved()]).toEqual(['waiting', before]);
    cat.send({ type: 'leave' });
    cat.send({ type: 'reopen', id: (await loadStored()).rooms[0].id, isEmpty: true });
    await until(isIn);
    expect(cat.snapshot.view.game.won).toEqual(before.view.game.won);
    expect((await loadStored()).ending).toBeUndefined();
  });

  it('a failed join elsewhere hides no room and keeps none', async () => {
    await join(OTHER_CODE);
    await leave();
    expect(await loadStored()).toMatchObject({ ending: undefined, rooms: [{ names: ['Dana'] }] });
  });

  it('practice is listed after the evening', async () => {
    cat.send({ type: 'start', kind: 'practice', profile });
    await until(() => cat.snapshot.view?.game);
    expect(cat.snapshot.practice).toBe(true);
    await leave();
    expect((await loadStored()).rooms).toMatchObject([{ names: ['Dana'] }, { practice: true }]);
  });
});

it('a hand has its words from the first report after a reload', async () => {
  for (const type of ['fillTable', 'start']) await dana.ask(type);
  await until(() => cat.snapshot.view.game);
  await closeTab();
  cat = launch();
  await until(isIn);
  const { view, cards } = cat.reports.find(({ changes }) => changes?.view).changes;
  expect(Object.keys(cards.red).map(Number)).toEqual(expect.arrayContaining(view.game.hand));
  expect(view.game.hand).not.toEqual([]);
});

it('somebody who was removed is offered no way back, whatever they do next', async () => {
  await dana.ask({ type: 'remove', seat: cat.snapshot.view.room.you });
  await until(isHome);
  expect(await loadStored()).toMatchObject({ ending: { why: 'removed' }, rooms: [] });
  await noteLastRoom({ told: true });
  await join(OTHER_CODE);
  expect((await loadStored()).rooms).toEqual([]);
  await join(CODE);
  expect((await loadLastRoom()).ending).toBe('removed');
});

describe('somebody who was removed, and is given a new code,', () => {
  async function removed() {
    const seat = cat.snapshot.view.room.you;
    await dana.ask({ type: 'remove', seat });
    await until(isHome);
    await dana.ask('changeCode');
    await world.run(1_000);
    return seat;
  }

  it('has their own seat if that was undone', async () => {
    const seat = await removed();
    await dana.ask('undoRemoval');
    await join(dana.room.code);
    expect(cat.snapshot.view.room.you).toBe(seat);
  });

  it('knocks if it was not', async () => {
    await removed();
    cat.send({ type: 'join', profile, code: dana.room.code, servers });
    await until(() => dana.room.knocks.length > 0);
    expect(dana.room.knocks).toMatchObject([{ name: 'Cat' }]);
  });
});

it("a room's invite is its own, after a failed join elsewhere", async () => {
  const inviteOf = (host) => ({
    ...servers,
    ice: [{ urls: [`turn:${host}`], username: 'u', credential: host }],
  });
  await leave();
  await join(CODE, { invited: inviteOf('a.example') });
  await leave();
  await join(OTHER_CODE, { invited: inviteOf('b.example') });
  cat.send({ type: 'reopen', id: (await loadKeptRooms())[0].id });
  await until(isIn);
  expect(cat.snapshot.invited).toEqual(inviteOf('a.example'));
});

it('a double click on “Go back in” enters once', async () => {
  await leave();
  const [{ id, stay }] = await loadKeptRooms();
  const heard = [];
  world.network.tap = (from, _, text) => from === 'cat' && heard.push(JSON.parse(text).t);
  cat.send({ type: 'reopen', id });
  await until(isIn);
  cat.send({ type: 'reopen', id });
  await until(isIn);
  expect([heard.filter((kind) => kind === 'bye'), (await saved()).stay]).toEqual([[], stay + 1]);
});

describe('a week after her room was named, Cat', () => {
  const WEEK_MS = 7 * 24 * 3_600_000;
  const hosts = () => isIn() && cat.snapshot.view.room.host === cat.snapshot.view.room.you;

  async function aWeekPasses() {
    await closeTab();
    dana.membership.leave();
    await world.run(1_000);
    dana.crash();
    await world.run(WEEK_MS);
    cat = launch();
    await until(isHome);
  }

  beforeEach(async () => {
    await dana.ask({ type: 'nameRoom', name: 'Friday Club' });
    await dana.ask({ type: 'addCard', pile: 'red', card: { title: 'The Fern', note: '' } });
    await playARound();
  });

  it.each([
    ['its link', () => ({ type: 'join', profile, code: CODE, servers })],
    ['the home screen', ({ id }) => ({ type: 'reopen', id })],
  ])('opens it from %s, with what it remembers, and is asked nothing', async (_, commandFor) => {
    await leave();
    await aWeekPasses();
    const [kept] = (await loadStored()).rooms;
    cat.send(commandFor(kept));
    await until(hosts);
    const { view, written, standings, earlierEvenings, history } = cat.snapshot;
    expect([kept.name, view.room.group.name]).toEqual(['Friday Club', 'Friday Club']);
    expect([view.game, history, written.count, view.room.supply.green]).toEqual([null, [], 1, 80]);
    expect(standings.map(({ name }) => name).sort()).toEqual(['Cat', 'Dana']);
    expect(earlierEvenings).toHaveLength(1);
    expect(cat.reports.filter(({ changes }) => changes?.connection?.is === 'seeking')).toEqual([]);
    expect(await loadKeptRooms()).toHaveLength(1);
  });

  it.each([
    ['a reload', 1_000, 'over'],
    ['ten minutes', 600_000, undefined],
  ])(
    'is asked nothing either if all close their tabs after a game, and hers is back after %s',
    async (_, ms, phase) => {
      await dana.ask('end');
      await until(() => cat.snapshot.view.game.stage.phase === 'over');
      await closeTab();
      dana.crash();
      await world.run(ms);
      cat = launch();
      await until(hosts);
      expect(cat.snapshot.view.game?.stage.phase).toBe(phase);
      expect(cat.reports.filter(({ changes }) => changes?.connection?.trouble === 'stranded')).toEqual([]);
    },
  );

  it('opens its latest code by an earlier link', async () => {
    await dana.ask('changeCode');
    const { code } = dana.room;
    await leave();
    await aWeekPasses();
    await join(CODE);
    expect([hosts(), cat.snapshot.view.room.code]).toEqual([true, code]);
  });

  it('does not open it if she was removed', async () => {
    await dana.ask({ type: 'remove', seat: cat.snapshot.view.room.you });
    await until(isHome);
    await aWeekPasses();
    await join(CODE);
    expect(cat.snapshot.connection).toEqual({ is: 'joining', stage: 'waiting' });
    expect((await loadStored()).rooms).toEqual([]);
  });

  it('is herself by a link that she missed, to a host whom she has never met', async () => {
    const { key } = cat.snapshot.view.room.members[1];
    await leave();
    await dana.ask('changeCode');
    const { code } = dana.room;
    const noor = await world.join({ code, signer: signerFrom(freshSecret()) });
    await world.run(3_000);
    noor.membership.leave();
    await aWeekPasses();
    noor.restart('open');
    await world.until(() => noor.hosts && noor.room.door === 'open');
    await join(code);
    expect(noor.room.members.map((member) => member.key)).toEqual([noor.signer.key, key]);
    expect(await loadKeptRooms()).toHaveLength(1);
  });
});
