import { describe, expect, it } from 'vitest';
import { dueMove } from '../support/chance.ts';
import { World } from '../support/world.ts';

const mine = ({ id, game }) => ({ id, hand: game.hand, won: game.won });

async function midGame(people = 4) {
  const world = await World.game(people);
  await world.playUntil(() => world.browsers[0].game.round.number === 2);
  return world;
}

describe('somebody who falls silent', () => {
  it('shows as away within 6 s, and is waited for 15 s more', async () => {
    const world = await World.game();
    const [host, second, third, last] = world.browsers;
    await second.playFirst();
    await third.playFirst();
    last.crash();
    expect(await world.until(() => second.statusOf(last) === 'away')).toBeLessThanOrEqual(6_000);
    expect(await world.until(() => host.game.stage.phase === 'judging')).toBeCloseTo(15_000, -2);
  });

  it.each([0, 2])('is not evicted by a pause of three seconds (browser %i)', async (index) => {
    const world = await World.game();
    const statuses = new Set();
    const [, witness] = world.browsers;
    witness.onChange = () => {
      for (const { status } of witness.room.members) statuses.add(status).add(witness.connection.is);
    };
    for (let pause = 0; pause < 14; pause++) {
      world.browsers[index].process.freeze();
      await world.run(3_000);
      world.browsers[index].process.thaw();
      await world.run(1_150);
    }
    await witness.playFirst();
    expect(statuses).toEqual(new Set(['here', 'connected']));
  });

  it('is still in the round after a minute, on a phone that switched to the call', async () => {
    const world = await World.lobby(3);
    const phone = await world.join({ phone: true });
    await world.browsers[0].ask({ type: 'setPolicy', policy: { firstJudge: 1 } });
    await world.browsers[0].ask('start');
    for (const browser of world.browsers.slice(1, 3)) await browser.playFirst();
    phone.membership.setHidden(true);
    await world.run(50);
    phone.process.freeze();
    await world.run(60_000);
    phone.process.thaw();
    phone.membership.setHidden(false);
    await world.run(1_000);
    expect(await phone.playFirst()).toBeUndefined();
    expect(phone.game.stage.table).toHaveLength(3);
  });
});

describe('seat, hand and score come back without a click', () => {
  it.each([
    ['a dropped link', (world, { machine }) => world.network.snapLinks(machine)],
    ['a restart', (_, browser) => browser.restart()],
    [
      'a long sleep',
      async (world, { process }) => {
        process.freeze();
        await world.run(40 * 60_000);
        process.thaw();
      },
    ],
  ])('after %s', async (_, mishap) => {
    const world = await midGame();
    const guest = world.browsers[2];
    const before = mine(guest);
    await mishap(world, guest);
    await world.run(8_000);
    expect([guest.connected, mine(guest)]).toEqual([true, before]);
    expect(guest.room.members.map(({ status }) => status)).toEqual(['here', 'here', 'here', 'here']);
  });

  it('over a new link that replaces its own ghost', async () => {
    const world = await midGame();
    const guest = world.browsers[2];
    const ghost = guest.membership;
    const twin = await world.join({ signer: guest.signer });
    expect([twin.id, twin.room.members.length, ghost.connection.why]).toEqual([3, 4, 'replaced']);
  });

  it('for somebody who left by mistake', async () => {
    const world = await midGame();
    const guest = world.browsers[2];
    const before = mine(guest);
    guest.membership.leave();
    await world.run(100);
    expect(world.browsers[0].game.awaited).not.toContain(3);
    expect(mine(await world.join({ signer: guest.signer }))).toEqual(before);
  });

  it('for somebody who left and comes back to watch, under the name that they typed', async () => {
    const world = await midGame();
    const guest = world.browsers[2];
    guest.membership.leave();
    await world.run(100);
    const { room } = await world.join({ signer: guest.signer, name: 'Pri', watching: true });
    expect(room.members[2]).toMatchObject({ id: 3, name: 'Pri', watching: true });
  });

  it('in another browser, once the host agrees', async () => {
    const world = await midGame();
    const [host, , old] = world.browsers;
    const before = mine(old);
    const moved = await world.join({ name: 'Priya again' });
    expect(await host.ask({ type: 'giveSeat', seat: old.id, to: moved.id })).toBe('not-allowed');
    old.crash();
    await world.run(30_000);
    await host.ask({ type: 'giveSeat', seat: 3, to: moved.id });
    expect([moved.id, moved.game.hand, moved.room.members.length]).toEqual([3, before.hand, 4]);
    expect(await moved.playFirst()).toBeUndefined();
  });

  it('under a new name', async () => {
    const world = await midGame();
    const guest = world.browsers[2];
    const before = mine(guest);
    await guest.ask({ type: 'profile', name: 'Sam', avatar: 9 });
    expect([mine(guest), guest.room.members[2].name]).toEqual([before, 'Sam']);
  });

  it('after "be right back", and after watching for a while', async () => {
    const world = await midGame(5);
    const guest = world.browsers[2];
    const before = mine(guest);
    for (const [go, comeBack] of [
      [
        { type: 'rest', resting: true },
        { type: 'rest', resting: false },
      ],
      [
        { type: 'watch', watching: true },
        { type: 'watch', watching: false },
      ],
    ]) {
      await guest.ask(go);
      expect(guest.game.awaited).not.toContain(guest.id);
      await guest.ask(comeBack);
      expect([mine(guest), guest.game.awaited.includes(guest.id)]).toEqual([before, true]);
    }
  });
});

describe('a link that drops', () => {
  it.each([
    ['the play', 'm2', 'm1'],
    ['the answer', 'm1', 'm2'],
  ])('counts a card once when %s was lost', async (_, from, to) => {
    const world = await World.game(4, { rules: { secondCard: true } });
    const [host, guest] = world.browsers;
    world.network.cut(from, to);
    await guest.playFirst();
    world.network.snapLinks('m2');
    await world.run(100);
    world.network.heal();
    await world.run(14_000);
    expect([host.game.stage.played, guest.game.hand.length, guest.refusals]).toEqual([[2], 4, []]);
  });

  it('keeps a move for later, and refuses any other click', async () => {
    const world = await World.game();
    const [host, guest] = world.browsers;
    world.network.isolate(guest.machine);
    await world.until(() => !guest.connected);
    expect([await guest.ask('pause'), await guest.playFirst()]).toEqual(['not-connected', undefined]);
    world.network.heal();
    await world.until(() => host.game.stage.played.length > 0);
    expect(host.game.stop).toBeNull();
  });

  it('during the verdict leaves every screen with the same result and history', async () => {
    const world = await World.game();
    const [host, guest] = world.browsers;
    await world.playTo('judging');
    await host.ask('turnAll');
    world.network.isolate(guest.machine);
    await host.ask(dueMove(host.game, host.id, world.chance));
    await host.ask('next');
    await world.run(7_000);
    world.network.snapLinks(guest.machine);
    world.network.heal();
    await world.until(() => guest.connected && guest.game.round.number === 2);
    await world.run(100);
    expect(guest.game.won).toEqual(host.game.won);
    expect(guest.membership.guest.history.rounds).toHaveLength(1);
    expect(guest.membership.guest.history.rounds).toEqual(host.membership.guest.history.rounds);
  });

  it('is redialled less and less often, leaks nothing, and is given up after half an hour', async () => {
    const world = await World.game();
    const [host, guest] = world.browsers;
    world.network.cut(guest.machine, host.machine);
    let most = 0;
    const dials = [];
    for (let minute = 0; minute < 60; minute++) {
      const before = world.network.dials;
      await world.run(60_000);
      dials.push(world.network.dials - before);
      await host.ask('pause');
      most = Math.max(most, world.network.ends.size + world.network.dialling);
      if (minute === 28) expect(guest.connection).toMatchObject({ is: 'seeking', trouble: 'cut-off' });
    }
    expect(most).toBeLessThan(20);
    expect(dials[20]).toBeLessThan(dials[0]);
    expect(guest.connection).toEqual({ is: 'ended', why: 'expired' });
  });
});

it('Reopen makes no second host while the first answers and no path opens, and the person is told', async () => {
  const world = await midGame();
  const guest = world.browsers.at(-1);
  world.network.strict.add(guest.machine);
  guest.restart('reopen');
  await world.run(30_000);
  expect(guest.connection).toMatchObject({ is: 'seeking', isBlocked: true, canHost: true });

  for (const other of world.browsers.slice(0, -1)) other.crash();
  await world.until(() => guest.hosts, 60_000);
});
