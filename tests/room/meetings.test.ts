import { describe, expect, it } from 'vitest';
import { enlist } from '../support/simulation/checks.ts';
import { FamilyTree } from '../support/simulation/family-tree.ts';
import { Stranger } from '../support/stranger.ts';
import { deckOf, World } from '../support/world.ts';

const LONG = { rules: { goal: 12 } };
const DAY_MS = 24 * 3_600_000;

const points = ({ game }) => game.won.flat().length;
const together = (browsers) => () =>
  browsers.every(
    ({ connected, room }) =>
      connected && room.term === browsers[0].room.term && room.host === browsers[0].room.host,
  );

/** Those at this browser's table play this many more rounds, and nobody else moves. */
async function playOn(world, browser, rounds, table = world.browsers) {
  const goal = points(browser) + rounds;
  for (let beats = 0; points(browser) < goal; beats++) {
    expect(beats).toBeLessThan(5_000);
    if (browser.connected && browser.game.stop)
      await browser.ask(browser.game.stop === 'short' ? 'fillTable' : 'resume');
    for (const player of table) if (!player.process.frozen) player.takeTurn();
    await world.clock.until(() => points(browser) >= goal, 200);
  }
  await world.run(100);
}

function split(world, near) {
  for (const far of world.browsers.filter((browser) => !near.includes(browser))) {
    for (const one of near) world.network.cut(one.machine, far.machine);
    for (const one of near) world.network.cut(far.machine, one.machine);
  }
}

async function goAlone(world, browser) {
  await world.until(() => ['stranded', 'cut-off', 'broker-down'].includes(browser.connection.trouble));
  browser.membership.continueAlone();
  await world.until(() => browser.hosts);
}

const orders = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item) => orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));

describe('when only one side has played since', () => {
  async function leaveOneByOne(lastPlaysAlone) {
    const world = await World.game(4, LONG);
    for (const [index, browser] of world.browsers.entries()) {
      if (index < 3 || lastPlaysAlone) await playOn(world, browser, 2);
      browser.membership.leave();
      await world.run(5_000);
    }
    await world.run(DAY_MS);
    return world;
  }

  it.each([4_000, 20_000])(
    'the newest scores stand with no question, in whatever order four people reopen %i ms apart',
    async (apartMs) => {
      for (const order of orders([0, 1, 2, 3])) {
        const world = await leaveOneByOne(false);
        const { won } = world.browsers[3].game;
        for (const index of order) {
          world.browsers[index].restart('reopen');
          await world.run(apartMs);
        }
        await world.until(together(world.browsers), 30_000);
        for (const { game, drops } of world.browsers)
          expect([order, game.won, drops]).toEqual([order, won, []]);
      }
    },
  );

  it('they stand too if the last one played on alone, once the host has agreed', async () => {
    for (const order of orders([0, 1, 2, 3])) {
      const world = await leaveOneByOne(true);
      const { won } = world.browsers[3].game;
      for (const index of order) {
        world.browsers[index].restart('reopen');
        await world.run(20_000);
      }
      const host = world.connected.find(({ hosts }) => hosts);
      if (order[0] !== 3) await host.ask({ type: 'settleDispute', key: host.room.dispute.key, theirs: true });
      await world.until(together(world.browsers), 30_000);
      for (const { game, drops } of world.browsers)
        expect([order, game.won, drops]).toEqual([order, won, []]);
    }
  });

  it('a host that wakes catches up with the one who took over and has frozen in turn', async () => {
    const world = await World.game(3, LONG);
    const [first, second, third] = world.browsers;
    await playOn(world, first, 1);
    first.process.freeze();
    await world.until(() => second.hosts);
    await playOn(world, second, 2);
    const { won } = third.game;
    second.process.freeze();
    first.process.thaw();
    await world.until(() => points(first) === 3 && together([first, third])());
    second.process.thaw();
    await world.until(together(world.browsers));
    await world.run(100);
    for (const { game, rounds, drops } of world.browsers)
      expect([game.won, rounds.length, drops]).toEqual([won, 3, []]);
  });

  it('a guest who continued alone and played nothing comes back to the host’s scores', async () => {
    const world = await World.game(2, LONG);
    const [host, guest] = world.browsers;
    split(world, [guest]);
    await goAlone(world, guest);
    await playOn(world, host, 3, [host]);
    world.network.heal();
    await world.until(() => guest.room.dispute);
    await guest.ask({ type: 'settleDispute', key: host.signer.key, theirs: true });
    await world.until(together(world.browsers));
    expect([world.browsers.map(points), host.drops]).toEqual([[3, 3], []]);
  });

  it('two who slept come back to the scores of three who played on and dwindled to one', async () => {
    const world = await World.game(5, LONG);
    const [host, sleeper, ...rest] = world.browsers;
    await playOn(world, host, 2);
    for (const { process } of [host, sleeper]) process.freeze();
    await world.until(() => rest[0].hosts);
    await playOn(world, rest[0], 10);
    for (const browser of rest.slice(1)) browser.membership.leave();
    await world.run(1_000);
    for (const { process } of [host, sleeper]) process.thaw();
    await world.until(together([host, sleeper, rest[0]]));
    expect([host, sleeper, rest[0]].map(points)).toEqual([12, 12, 12]);
  });

  it('the host gets the decks and the rounds of a table that changed them, and keeps its own newcomer', async () => {
    const world = await World.lobby(3, LONG);
    const [ann, bob, cat] = world.browsers;
    ann.membership.leave();
    await world.until(() => bob.hosts);
    const deck = { ...deckOf(3_000, 300, 'A quip.'), name: 'Ours' };
    await bob.ask({ type: 'setDecks', decks: [bob.decks.put(deck, { kind: 'own', id: 'ours' })] });
    for (const type of ['fillTable', 'start']) await bob.ask(type);
    await playOn(world, bob, 3);
    for (const browser of [cat, bob]) browser.membership.leave();
    await world.run(DAY_MS);

    ann.restart('reopen');
    await world.until(() => ann.hosts);
    const newcomer = await world.join();
    bob.restart('join');
    await world.until(
      () => together([ann, bob, newcomer])() && newcomer.membership.guest.library?.red.length === 3_000,
    );
    await world.run(100);
    expect([ann.hosts, points(ann), ann.rounds, newcomer.game.hand.length]).toEqual([true, 3, bob.rounds, 5]);
    expect(ann.events).toContainEqual({ kind: 'caught-up' });
  });

  it('the host is asked about a table that only people who came after it have brought', async () => {
    const world = await World.game(2, LONG);
    const [ann, bob] = world.browsers;
    ann.membership.leave();
    await world.until(() => bob.hosts);
    await world.run(3_000);
    const newcomers = [await world.join(), await world.join()];
    bob.membership.leave();
    await world.until(() => newcomers[0].hosts);
    await playOn(world, newcomers[0], 4);
    for (const browser of newcomers.toReversed()) browser.membership.leave();
    await world.run(DAY_MS);
    for (const browser of [ann, ...newcomers]) {
      browser.restart('reopen');
      await world.run(20_000);
    }
    await ann.ask({ type: 'settleDispute', key: ann.room.dispute.key, theirs: true });
    expect([ann, ...newcomers].map((browser) => [browser.connected, points(browser)])).toEqual(
      Array(3).fill([true, 4]),
    );
  });

  it('its round is not disturbed, and a lock at either table holds', async () => {
    const world = await World.game(7, { rules: { goal: 12 }, deck: deckOf(300, 300) });
    const [idle, busy] = [world.browsers.slice(0, 4), world.browsers.slice(4)];
    await idle[0].ask('pause');
    split(world, busy);
    await goAlone(world, busy[0]);
    await world.until(together(busy));
    await idle[0].ask({ type: 'setPolicy', policy: { locked: true } });
    await playOn(world, busy[0], 2, busy);
    while (busy[0].game.stage.phase !== 'judging') {
      for (const browser of busy) browser.takeTurn();
      await world.clock.until(() => busy[0].game.stage.phase === 'judging', 100);
    }
    await world.run(100);
    const round = ({ game }) => [game.round.judge, game.round.prompts, game.stage.table, game.played];
    const before = busy.map(round);
    world.network.heal();
    await world.until(together(world.browsers));
    expect([idle[0].hosts, idle[0].room.policy.locked, busy.map(round)]).toEqual([true, true, before]);
  });

  it('a card that never left its host comes back with that host, and the earlier ones are never lost', async () => {
    const world = await World.lobby(3);
    const [host, ...rest] = world.browsers;
    const write = (title) =>
      host.membership.guest.ask({ type: 'addCard', pile: 'red', card: { title, note: '' } });
    const written = ({ membership }) => membership.guest.library.red.slice(200).map(({ title }) => title);
    write('First');
    await world.run(1_000);
    write('Second');
    await world.run(5);
    host.crash();
    await goAlone(world, rest[0]);
    await world.until(together(rest));
    expect(written(rest[0])).toEqual(['First']);
    host.restart();
    await world.until(() => rest[0].room.dispute);
    await rest[0].ask({ type: 'settleDispute', key: host.signer.key, theirs: true });
    await world.run(5_000);
    expect(world.browsers.map(written)).toEqual(Array(3).fill(['First', 'Second']));
  });

  it('cards written in the lobby count as play', async () => {
    const world = await World.lobby(3);
    const [ann, bob, cat] = world.browsers;
    ann.membership.leave();
    await world.until(together([bob, cat]));
    await world.run(3_000);
    await cat.ask({ type: 'addCard', pile: 'red', card: { title: 'The Office Fern', note: '' } });
    for (const browser of [cat, bob]) browser.membership.leave();
    await world.run(DAY_MS);
    ann.restart('reopen');
    await world.until(() => ann.hosts);
    cat.restart('reopen');
    await world.until(together([ann, cat]));
    expect(ann.membership.guest.library.red.at(-1).title).toBe('The Office Fern');
  });

  it.each([
    ['is not waited for', [], 'Red 199'],
    ['leaves it to somebody who has it', [1], 'The Office Fern'],
  ])('a bringer whom the last card never reached %s', async (_, others, last) => {
    const world = await World.lobby(3);
    const [ann, bob, cat] = world.browsers;
    ann.membership.leave();
    await world.until(together([bob, cat]));
    await world.run(3_000);
    bob.membership.guest.ask({ type: 'addCard', pile: 'red', card: { title: 'The Office Fern', note: '' } });
    await world.until(() => cat.room.decks.length === 2);
    for (const browser of [cat, bob]) browser.crash();
    await world.run(DAY_MS);
    ann.restart('reopen');
    await world.until(() => ann.hosts);

    const back = [cat, ...others.map((index) => world.browsers[index])];
    for (const browser of back) {
      browser.restart('join');
      await world.run(500);
    }
    if (ann.room.dispute) await ann.ask({ type: 'settleDispute', key: ann.room.dispute.key, theirs: true });
    await world.until(together([ann, ...back]), 10_000);
    expect(ann.membership.guest.library.red.at(-1).title).toBe(last);
  });
});

it('a host finds somebody who left, and has opened the room again at an earlier door', async () => {
  const world = await World.game(3, LONG);
  const [founder] = world.browsers;
  founder.crash();
  await world.run(20_000);
  founder.restart();
  await world.until(together(world.browsers));
  founder.membership.leave();
  await world.run(120_000);
  split(world, [founder]);
  founder.restart('reopen');
  await goAlone(world, founder);
  await world.run(90_000);
  world.network.heal();
  expect(await world.until(together(world.browsers), 300_000)).toBeLessThan(30_000);
});

describe('when both sides have played', () => {
  it.each([
    ['the smaller group, which played longer', 2, 6],
    ['the larger group, in fewer rounds', 3, 4],
  ])('the table stands at which people played more: %s', async (_, byThree, byTwo) => {
    const world = await World.game(5, LONG);
    const [two, three] = [world.browsers.slice(0, 2), world.browsers.slice(2)];
    await playOn(world, two[0], 1);
    split(world, two);
    await world.until(() => three[0].hosts);
    await playOn(world, three[0], byThree, three);
    await playOn(world, two[0], byTwo, two);
    const [winners, losers] = byTwo * 2 > byThree * 3 ? [two, three] : [three, two];
    const [{ won }, lost] = [winners[0].game, losers[0].rounds.slice(1)];
    world.network.heal();
    await world.until(together(world.browsers));
    await world.run(1_000);

    for (const { game } of world.browsers) expect(game.won).toEqual(won);
    for (const { drops } of winners) expect(drops).toEqual([]);
    for (const { drops, membership } of losers) {
      expect(drops).toEqual([lost.map(({ number }) => number)]);
      const readable = membership.guest.history.rounds.filter(({ dropped }) => dropped);
      expect(readable.map(({ plays }) => plays)).toEqual(lost.map(({ plays }) => plays));
    }
  });
});

describe('one member’s word', () => {
  async function playedAlone() {
    const world = await World.game(4, LONG);
    const [host, , , loner] = world.browsers;
    await playOn(world, host, 1);
    world.network.isolate(loner.machine);
    await goAlone(world, loner);
    await playOn(world, loner, 6, [loner]);
    return { world, host, loner };
  }

  async function atTheDoor() {
    const { world, host, loner } = await playedAlone();
    world.network.heal();
    await world.until(() => host.room.dispute);
    await world.run(100);
    return { world, host, loner };
  }

  it('never displaces a table at which others have played on, and asks nobody', async () => {
    const { world, host, loner } = await playedAlone();
    await playOn(world, host, 1, world.browsers.slice(0, 3));
    host.onChange = () => expect(host.room.dispute).toBeNull();
    world.network.heal();
    await world.until(together(world.browsers));
    expect([points(loner), loner.drops.flat().length]).toEqual([2, 6]);
  });

  it('gives way to a finished game whose last point has found its owner, and the simulation’s checks agree', async () => {
    const world = await World.game(5, { judge: 1, rules: { goal: 12, turnAtOnce: true } });
    const [owner, judge, , , loner] = world.browsers;
    const evening = { world, judged: new Set(), tree: new FamilyTree(), faults: [], falseTakeovers: [] };
    for (const browser of world.browsers) enlist(evening, browser);
    await world.playTo('judging');
    const slot = judge.game.stage.table.findIndex(({ card }) => card === owner.game.played[0].card);
    owner.crash();
    await world.until(() => judge.hosts);
    for (const request of [{ type: 'pick', slot }, 'end']) await judge.ask(request);

    world.network.isolate(loner.machine);
    await goAlone(world, loner);
    for (const type of ['toLobby', 'fillTable', 'start']) await loner.ask(type);
    await playOn(world, loner, 1, [loner]);
    owner.restart();
    await world.until(() => points(judge) === 1);
    world.network.heal();
    await world.until(together(world.browsers));
    expect([loner.game.won, loner.drops, evening.faults]).toEqual([judge.game.won, [[1]], []]);
  });

  it('is still put to the host if people played more at its table before the last was left alone', async () => {
    const world = await World.game(5, LONG);
    const [two, three] = [world.browsers.slice(0, 2), world.browsers.slice(2)];
    split(world, two);
    await world.until(() => three[0].hosts);
    await playOn(world, three[0], 4, three);
    for (const browser of three.slice(1)) browser.membership.leave();
    await playOn(world, three[0], 1, three);
    await playOn(world, two[0], 1, two);
    world.network.heal();
    await world.until(() => two[0].room.dispute);
    expect([points(two[0]), points(three[0])]).toEqual([1, 5]);
  });

  it('is what somebody has who played against bots in front of a watcher', async () => {
    const world = await World.game(1, LONG);
    await world.join({ watching: true });
    await playOn(world, world.browsers[0], 2);
    expect(world.browsers[0].room.lineage).toMatchObject([{ steps: 2, plays: 0, alone: true }]);
  });

  it('is put to the host of an open room with both scores, while its bringer’s own table stays whole', async () => {
    const { world, host, loner } = await atTheDoor();
    await world.run(60_000);
    const { name, alone, scoresheet } = host.room.dispute;
    expect([name, alone, scoresheet.scores.reduce((sum, seat) => sum + seat.points, 0)]).toEqual([
      'Lee',
      true,
      7,
    ]);
    expect([points(host), points(loner), loner.connection]).toEqual([
      1,
      7,
      { is: 'knocking', withTable: true },
    ]);
    expect(world.browsers[1].room.dispute).toBeNull();
    expect(await world.browsers[1].ask({ type: 'settleDispute', key: loner.signer.key, theirs: true })).toBe(
      'not-host',
    );
  });

  it.each([
    [
      'the host agrees',
      7,
      ({ host, loner }) => host.ask({ type: 'settleDispute', key: loner.signer.key, theirs: true }),
    ],
    [
      'the host does not',
      1,
      ({ host, loner }) => host.ask({ type: 'settleDispute', key: loner.signer.key, theirs: false }),
    ],
    ['its bringer gives way', 1, ({ loner }) => loner.membership.giveWay()],
  ])('is settled when %s', async (_, standing, settle) => {
    const { world, host, loner } = await atTheDoor();
    await settle({ host, loner });
    await world.until(together(world.browsers), 1_000);
    expect([world.browsers.map(points), loner.drops.flat().length]).toEqual([
      Array(4).fill(standing),
      7 - standing,
    ]);
    expect(host.room.dispute).toBeNull();
  });

  it('is not made two by a seal from another table, nor heard at all from a stranger at a locked room', async () => {
    const world = await World.game(4, LONG);
    const [host, , , forger] = world.browsers;
    await playOn(world, host, 1);
    const { view, seals } = forger.membership.guest;
    const lineage = [...view.room.lineage, { id: 'f'.repeat(8), steps: 9, plays: 99, alone: false }];
    const last = { room: { ...view.room, lineage }, game: { ...view.game, won: [[], [], [], [70, 71, 72]] } };
    forger.crash();

    await host.ask({ type: 'setPolicy', policy: { locked: true } });
    await new Stranger(world).join({ last, seal: seals.held });
    expect([points(host), host.room.dispute]).toEqual([1, null]);
    await new Stranger(world, { signer: forger.signer }).join({ last, seal: seals.held });
    expect([points(host), host.room.dispute.key]).toEqual([1, forger.signer.key]);
  });
});

describe('a ban', () => {
  async function bannedAfterAnnLeft() {
    const world = await World.game(4, LONG);
    const [ann, bob, cat, outcast] = world.browsers;
    ann.membership.leave();
    await world.until(together([bob, cat, outcast]));
    await world.run(3_000);
    await bob.ask({ type: 'remove', seat: outcast.id });
    for (const browser of [cat, bob]) browser.membership.leave();
    await world.run(DAY_MS);
    ann.restart('reopen');
    await world.until(() => ann.hosts);
    outcast.restart('rejoin');
    await world.until(() => outcast.connected);
    return world;
  }

  it('reaches a host who never heard of it', async () => {
    const world = await bannedAfterAnnLeft();
    const [ann, , cat, outcast] = world.browsers;
    cat.restart('rejoin');
    await world.until(() => outcast.connection.why === 'removed');
    expect(ann.room.bans).toEqual([outcast.signer.key]);
  });

  it('outlasts the table that it was made at', async () => {
    const world = await World.game(5, LONG);
    const [ann, outcast, ...rest] = world.browsers;
    split(world, [ann, outcast]);
    await world.until(() => rest[0].hosts);
    await ann.ask({ type: 'remove', seat: outcast.id });
    await playOn(world, rest[0], 2, rest);
    world.network.heal();
    await world.until(together([ann, ...rest]));
    outcast.restart('rejoin');
    await world.run(20_000);
    expect([outcast.connected, points(ann)]).toEqual([false, 2]);
  });

  it.each([true, false])(
    'made by somebody who was alone is put to the host (let stay: %s)',
    async (welcome) => {
      const world = await World.game(4, LONG);
      const [host, victim, , loner] = world.browsers;
      world.network.isolate(loner.machine);
      await goAlone(world, loner);
      await loner.ask({ type: 'remove', seat: victim.id });
      world.network.heal();
      await world.until(together(world.browsers));
      expect(host.room).toMatchObject({ bans: [], reported: [victim.signer.key] });
      await host.ask({ type: 'admit', key: victim.signer.key, welcome });
      expect([victim.connected, host.room.reported]).toEqual([welcome, []]);
    },
  );
});

describe('with no click', () => {
  it.each([2, 4, 20])(
    '%i people who all restart at once are back, with their hands and scores',
    async (people) => {
      const world = await World.game(people, { ...LONG, deck: deckOf(300, 300) });
      await playOn(world, world.browsers[0], 2);
      const holdings = () => world.browsers.map(({ game }) => [game.won, game.hand.slice(0, 4)]);
      const before = holdings();
      for (const browser of world.browsers) {
        browser.restart();
        browser.onChange = () => expect(browser.connection.trouble).not.toBe('stranded');
      }
      await world.until(together(world.browsers), 20_000);
      expect([holdings(), world.browsers[0].game.stop]).toEqual([before, null]);
    },
  );

  it('those who restart are back even if their host is not', async () => {
    const world = await World.game(4, LONG);
    const [host, ...rest] = world.browsers;
    host.crash();
    for (const browser of rest) browser.restart();
    await world.until(together(rest), 60_000);
    expect(rest[0].game.stop).toBeNull();
  });

  it('phones that freeze for up to a minute, overlapping, lose no point in silence, and never to a side that was idle', async () => {
    for (let seed = 0; seed < 30; seed++) {
      const world = await World.game(4, { ...LONG, seed });
      const { chance, clock, browsers } = world;
      const most = browsers.map(() => 0);
      for (const { process } of browsers) {
        const at = chance.between(0, 60_000);
        clock.after(at, () => process.freeze());
        clock.after(at + chance.between(10_000, 60_000), () => process.thaw());
      }
      for (let second = 0; second < 200; second += 2) {
        for (const [index, browser] of browsers.entries()) {
          if (!browser.process.frozen && second < 120) browser.takeTurn();
          most[index] = Math.max(most[index], browser.drops.length > 0 ? 0 : points(browser));
        }
        await world.run(2_000);
      }
      const host = world.connected.find(({ hosts }) => hosts);
      if (host.room.dispute)
        await host.ask({ type: 'settleDispute', key: host.room.dispute.key, theirs: true });
      expect([seed, together(browsers)()]).toEqual([seed, true]);
      for (const [index, browser] of browsers.entries()) {
        const dropped = browser.drops.flat().length;
        expect(points(browser), `Seed ${seed}`).toBeGreaterThanOrEqual(most[index] - dropped);
        if (dropped > 0) expect(browser.rounds.at(-1).number).toBeGreaterThanOrEqual(browser.drops[0][0]);
      }
    }
  });
});
