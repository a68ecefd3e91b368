import { describe, expect, it } from 'vitest';
import { PATIENCE_MS, RELAXED_PATIENCE_MS } from '../../lib/game/rules.ts';
import { wonBy } from '../../lib/game/view.ts';
import { memberIn } from '../../lib/room/view.ts';
import { loseHost } from '../support/lose-host.ts';
import { range } from '../support/table.ts';
import { World } from '../support/world.ts';

const isResting = ({ room, id }) => memberIn(room, id).resting;

/** Everybody but the idler plays, the table goes on without them, and the round is played out. */
async function skipRound(world, idler) {
  const [first] = world.connected;
  const { number } = first.game.round;
  idler.takeTurn = () => {};
  await world.playUntil(() => String(first.game.awaited) === String(idler.id));
  await world.run(PATIENCE_MS);
  expect(await first.ask('goOn')).toBeUndefined();
  await world.playUntil(() => first.game.round.number > number);
  delete idler.takeTurn;
}

it('three people start with no bot, and play to the end', async () => {
  const world = await World.lobby(3);
  expect(await world.browsers[0].ask('start')).toBeUndefined();
  await world.playTo('over');
  expect(world.browsers[1].game.seats).toHaveLength(3);
});

describe('an idler', () => {
  it('sits out after two skips running, whoever hosts, until they press a button', async () => {
    const world = await World.game(5, { rules: { goal: 12 } });
    const idler = world.browsers[4];
    await skipRound(world, idler);
    expect(isResting(idler)).toBe(false);
    const heir = await loseHost(world);
    await skipRound(world, idler);
    expect([isResting(idler), heir.game.awaited.includes(idler.id)]).toEqual([true, false]);

    await idler.ask({ type: 'rest', resting: false });
    expect(heir.game.awaited).toContain(idler.id);
    await skipRound(world, idler);
    expect(isResting(idler)).toBe(false);
  });

  it('is waited for every time if the host would rather', async () => {
    const world = await World.game(5, { rules: { restIdlers: false } });
    for (const _ of range(2)) await skipRound(world, world.browsers[4]);
    expect(world.browsers[0].game.awaited).toContain(5);
  });

  it('is sat out at once by the host, and brought back', async () => {
    const [host, guest, idler] = (await World.game()).browsers;
    const sitOut = (resting) => ({ type: 'sitOut', seat: idler.id, resting });
    expect(await guest.ask(sitOut(true))).toBe('not-host');
    await host.ask(sitOut(true));
    expect([isResting(idler), host.game.awaited]).toEqual([true, [2, 4]]);
    await host.ask(sitOut(false));
    expect(host.game.awaited).toEqual([2, 3, 4]);
  });

  it('can undo their own skip', async () => {
    const [host, , idler] = (await World.game()).browsers;
    await host.ask({ type: 'skip', seat: idler.id });
    expect(await idler.ask({ type: 'unskip', seat: idler.id })).toBeUndefined();
    expect(await idler.playFirst()).toBeUndefined();
  });

  it('who hosts cannot stall a relaxed game', async () => {
    const world = await World.game(4, { rules: { relaxed: true } });
    const [host, guest] = world.browsers;
    await world.playTo('judging');
    await world.run(RELAXED_PATIENCE_MS);
    expect(await guest.ask('goOn')).toBeUndefined();
    expect(guest.game.round.judge).not.toBe(host.id);
  });
});

describe('a removal that is undone', () => {
  async function removed() {
    const world = await World.game(5, { rules: { goal: 12 } });
    const [host] = world.browsers;
    const scorer = () => world.browsers.slice(2).find(({ id }) => wonBy(host.game, id).length > 0);
    await world.playUntil(scorer);
    const guest = scorer();
    const before = { id: guest.id, points: wonBy(host.game, guest.id).length };
    await host.ask({ type: 'remove', seat: guest.id });
    await host.ask('next');
    expect(guest.connection).toMatchObject({ is: 'ended' });
    return { world, host, guest, before };
  }
  const comeBack = async (world, guest) => {
    guest.restart('join');
    await world.until(() => guest.connected);
    return { id: guest.id, points: wonBy(guest.game, guest.id).length };
  };

  it('lets the person back into their seat, with their points, and newcomers in without knocking', async () => {
    const { world, host, guest, before } = await removed();
    expect([await host.ask('undoRemoval'), await host.ask('undoRemoval')]).toEqual([undefined, 'not-now']);
    expect(await comeBack(world, guest)).toEqual(before);
    expect((await world.join()).connected).toBe(true);
  });

  it('can be undone by the next host', async () => {
    const { world, guest, before } = await removed();
    await (await loseHost(world)).ask('undoRemoval');
    expect(await comeBack(world, guest)).toEqual(before);
  });

  it('stays undone when somebody who missed that brings the ban to a new host', async () => {
    const { world, host, guest, before } = await removed();
    const absentee = world.connected.at(-1);
    absentee.crash();
    await host.ask('undoRemoval');
    await comeBack(world, guest);
    const heir = await loseHost(world);
    absentee.restart();
    await world.until(() => absentee.connected);
    await world.run(5_000);
    expect([heir.room.bans, heir.room.reported, guest.connected, guest.id]).toEqual([
      [],
      [],
      true,
      before.id,
    ]);
  });

  it('is not taken on the removed person’s own word', async () => {
    const { world, host, guest } = await removed();
    const { view, seals } = guest.membership.guest;
    const pardoned = { ...view, room: { ...view.room, pardons: [guest.signer.key] } };
    const heir = await loseHost(world);
    guest.launch('rejoin', { view: pardoned, seal: seals.held, code: host.room.code });
    await world.until(() => guest.connection.is === 'ended');
    expect([guest.connection.why, heir.room.bans]).toEqual(['removed', [guest.signer.key]]);
  });

  it('counts a point that their last card won', async () => {
    const [host, guest, ...others] = (await World.game(5, { rules: { turnAtOnce: true } })).browsers;
    const [{ id }, [card]] = [guest, guest.game.hand];
    for (const player of [guest, ...others]) await player.playFirst();
    await host.ask({ type: 'remove', seat: id });
    await host.ask({ type: 'pick', slot: host.game.stage.table.findIndex((shown) => shown.card === card) });
    for (const type of ['next', 'undoRemoval']) await host.ask(type);
    expect(wonBy(host.game, id)).toHaveLength(1);
  });

  it('does not bring back a win that “Keep playing” has taken back', async () => {
    const world = await World.game(5, { rules: { goal: 1 } });
    const [host] = world.browsers;
    await world.playTo('over');
    await host.ask({ type: 'remove', seat: host.game.stage.winners[0] });
    for (const type of ['keepPlaying', 'undoRemoval']) await host.ask(type);
    expect(host.room.tally).toEqual({});
  });

  it('brings a bot back', async () => {
    const [host] = (await World.game(2)).browsers;
    const { bots } = host.room;
    await host.ask({ type: 'remove', seat: bots[0].id });
    await host.ask('undoRemoval');
    expect([host.room.bots, host.game.awaited]).toEqual([bots, [2, 3, 4]]);
  });
});

it('a watcher votes for the crowd’s favourite through a change of host, and only a watcher does', async () => {
  const world = await World.game(5, { judge: 2, rules: { turnAtOnce: true } });
  const watcher = await world.join({ watching: true });
  for (const player of world.browsers.filter(({ id, game }) => game.awaited.includes(id)))
    await player.playFirst();
  expect(await world.browsers[1].ask({ type: 'favour', slot: 1 })).toBe('not-allowed');
  expect(await watcher.ask({ type: 'guess', slot: 1 })).toBe('watching');
  await watcher.ask({ type: 'favour', slot: 1 });
  await loseHost(world);
  expect(watcher.game.favourite).toBe(watcher.game.stage.table[1].card);
  await world.playTo('verdict');
  expect(watcher.game.stage.table.map(({ crowd }) => crowd)).toEqual([undefined, 1, undefined, undefined]);
});

it('a guess or a swap sends nothing to anybody else', async () => {
  const world = await World.game(4, { rules: { turnAtOnce: true } });
  const [host, guest] = world.browsers;
  const told = new Set();
  const overhear = async (request) => {
    world.network.tap = (from, to, text) => from === host.machine && text.includes('"view"') && told.add(to);
    expect(await guest.ask(request)).toBeUndefined();
    world.network.tap = () => {};
  };
  await overhear({ type: 'swapCard', card: guest.game.hand[0] });
  for (const player of world.browsers.slice(1)) await player.playFirst();
  await overhear({ type: 'guess', slot: 0 });
  expect([...told]).toEqual([guest.machine]);
});

it('a card that was meant for the old green card is refused', async () => {
  const [judge, guest] = (await World.game()).browsers;
  const { id } = guest.game.round;
  await judge.ask('anotherPrompt');
  expect(await guest.ask({ type: 'play', card: guest.game.hand[0] }, id)).toBe('stale');
});

it('a fixed judge is chosen in the lobby, and outlasts the host', async () => {
  const world = await World.lobby(4);
  const [host, , teacher] = world.browsers;
  await host.ask({ type: 'setPolicy', policy: { fixedJudge: teacher.id } });
  await host.ask('start');
  await loseHost(world);
  await world.playTo('over');
  expect(new Set(teacher.rounds.map(({ judge }) => judge))).toEqual(new Set([teacher.id]));
});

describe('Keep playing', () => {
  it('takes the ending back, so that the game is counted once', async () => {
    const world = await World.game(5, { rules: { goal: 2 } });
    const [host, guest] = world.browsers;
    const { history } = guest.membership.guest;
    await world.playTo('over');
    const { won } = guest.game;
    expect([await guest.ask('keepPlaying'), await host.ask('keepPlaying')]).toEqual(['not-host', undefined]);
    expect([guest.game.won, guest.game.match.goal, history.games]).toEqual([won, 4, []]);

    await loseHost(world);
    await world.playTo('over');
    const [winner] = guest.game.stage.winners;
    expect(Object.entries(guest.room.tally).filter(([, games]) => games > 0)).toEqual([[`${winner}`, 1]]);
    expect(history.games).toMatchObject([{ winners: [winner] }]);
    expect(guest.drops).toEqual([]);
  });

  it('is no loss to somebody who went away at the ending', async () => {
    const world = await World.game(5, { rules: { goal: 1 } });
    const [host, , , , absentee] = world.browsers;
    await world.playTo('over');
    absentee.crash();
    await host.ask('keepPlaying');
    const heir = await loseHost(world);
    absentee.restart();
    await world.until(() => absentee.connected);
    expect([absentee.game.stage.phase, absentee.drops, heir.room.dispute]).toEqual(['playing', [], null]);
  });
});
