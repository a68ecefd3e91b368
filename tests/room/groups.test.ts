import { describe, expect, it } from 'vitest';
import { writtenIn } from '../../lib/client/written-cards.ts';
import { roomDeckOf } from '../../lib/room/decks/room-cards.ts';
import { Club, cardsOf, NAME, remembered, standingsOf, WEEK_MS, write } from '../support/group.ts';
import { CODE, World } from '../support/world.ts';

const namesIn = ({ room }) => room.members.map(({ name }) => name);
const hostsIn = (world) => world.connected.filter(({ hosts }) => hosts);

/** Fails if anybody is asked about a table, or told that theirs was dropped, from now on. */
function expectPeace({ browsers }) {
  const trouble = [];
  for (const browser of browsers) {
    browser.events.length = 0;
    browser.onChange = () => {
      if (browser.room?.dispute || browser.connection.withTable)
        trouble.push(`${browser.profile.name} waits`);
      if (['stranded', 'cut-off'].includes(browser.connection.trouble)) trouble.push('a question');
    };
  }
  return () =>
    expect([...trouble, ...browsers.flatMap(({ events }) => events)].filter(isNoChangeOfHost)).toEqual([]);
}
const isNoChangeOfHost = ({ kind }) => kind !== 'new-host';

function expectAllAgree({ world, expected }, cards) {
  for (const browser of world.connected) {
    expect(browser.room.group.name).toBe(NAME);
    expect(standingsOf(browser)).toEqual(expected);
    expect(remembered(browser)).toEqual(remembered(world.connected[0]));
    if (cards) expect(cardsOf(browser)).toEqual(cards);
  }
}

/** What is said about the memory from now on. */
function tapMemory({ network }) {
  const heard = [];
  network.tap = (_from, _to, text) =>
    /^{"t":"(sums|prints|remind|memories)"/.test(text) && heard.push(JSON.parse(text));
  return heard;
}

describe('a group’s second evening', () => {
  it('is opened by whichever member comes first, in the lobby, with its cards and rules', async () => {
    const club = await Club.found(3);
    const [dana, sam, priya] = club.world.browsers;
    await write(priya, 'The Fern');
    await dana.ask({ type: 'setRules', rules: { handSize: 6 } });
    await club.play();
    await club.part();

    const check = expectPeace(club.world);
    sam.restart('open');
    expect(await club.world.until(() => sam.hosts)).toBeLessThanOrEqual(5_500);
    expect([sam.game, namesIn(sam), sam.room.bots, sam.rounds]).toEqual([null, ['Sam'], [], []]);
    expect(sam.room).toMatchObject({ code: CODE, rules: { handSize: 6, goal: 2 } });
    await club.come(priya, dana);
    expect(writtenIn(priya.room, roomDeckOf(priya.room, priya.decks)).yours).toHaveLength(1);
    await club.play();
    expect(dana.rounds.map(({ number }) => number)).toEqual(sam.rounds.map(({ number }) => number));
    expectAllAgree(club, ['The Fern']);
    check();
  });

  it('is opened at once, with its decks, where there is no server to look at', async () => {
    const club = await Club.found(1, { host: { offline: true } });
    const [dana] = club.world.browsers;
    await write(dana, 'The Fern');
    await club.part();
    dana.restart('open');
    await club.world.until(() => dana.hosts, 100);
    expect([dana.room.supply, cardsOf(dana)]).toEqual([{ red: 201, green: 80 }, ['The Fern']]);
  });

  it('is not opened a second time by a member who cannot reach its host, who is told why', async () => {
    const club = await Club.found(2);
    const { world } = club;
    const [dana, sam] = world.browsers;
    await club.part();
    await club.come(dana);
    world.network.strict.add(sam.machine);
    sam.restart('open');
    await world.run(30_000);
    expect([hostsIn(world), sam.connection]).toEqual([[dana], { is: 'ended', why: 'blocked' }]);
  });

  it('keeps a newcomer waiting until a member comes', async () => {
    const club = await Club.found(2);
    const { world } = club;
    await club.part();
    const lee = world.browser().launch('join');
    await world.run(40 * 60_000);
    expect(lee.connection).toEqual({ is: 'joining', stage: 'waiting' });
    await club.come(world.browsers[1]);
    await world.until(() => lee.connected, 20_000);
    expect(lee.room.group.name).toBe(NAME);
  });

  it.each([
    ['directly', {}],
    ['over a slow path', { delay: () => 400 }],
    ['with a relay', { relay: 'wss://relay.example/' }],
  ])('is one room when three come at the same moment, %s', async (_, options) => {
    const club = await Club.found(3, options);
    const { world } = club;
    await world.run(5_000);
    await club.part();
    const check = expectPeace(world);
    for (const browser of world.browsers) browser.restart('open');
    await world.until(() => world.connected.length === 3 && hostsIn(world).length === 1, 30_000);
    await world.run(5_000);
    expect(namesIn(club.host).sort()).toEqual(['Dana', 'Priya', 'Sam']);
    check();
  });

  it('counts the points of a game that was never finished, and says so', async () => {
    const club = await Club.found(3, { rules: { goal: 9 } });
    const [dana, sam] = club.world.browsers;
    await club.start();
    await club.world.playUntil(() => dana.game.round.number === 4);
    club.count();
    await club.part();
    await club.come(sam, dana);
    expect([sam.game, sam.membership.guest.leftUnfinished, dana.membership.guest.leftUnfinished]).toEqual([
      null,
      true,
      true,
    ]);
    expect(remembered(dana).earlierEvenings[0].wins).toHaveLength(3);
    expectAllAgree(club);
  });

  it('is not begun by a break of an hour, after which the game goes on', async () => {
    const club = await Club.found(3, { rules: { goal: 3 } });
    const [dana, sam, priya] = club.world.browsers;
    await club.start();
    await club.world.playUntil(() => dana.game.round.number === 3);
    const { won } = dana.game;
    await club.part(3_600_000);
    await club.come(sam, dana, priya);
    expect(sam.game.won).toEqual(won);
    if (sam.game.stop) await sam.ask('resume');
    await club.world.playTo('over');
    club.count();
    expectAllAgree(club);
  });

  it('does not go back to a game that somebody left early, and that the others finished', async () => {
    const club = await Club.found(3, { rules: { goal: 3 } });
    const [dana, sam, priya] = club.world.browsers;
    await club.start();
    await club.world.playUntil(() => dana.game.round.number === 2);
    await club.leave(priya);
    await dana.ask('fillTable');
    await club.world.playTo('over');
    club.count();
    await club.part(60_000);
    await club.come(sam, priya);
    expect(sam.game).toBeNull();
    expectAllAgree(club);
  });

  it('gives way to a game whose players were only between two hosts', async () => {
    const club = await Club.found(4, { rules: { goal: 5 } });
    const { world } = club;
    const [dana, sam, priya, lee] = world.browsers;
    await club.part();
    await club.come(dana, sam, priya);
    await club.start();
    await world.playUntil(() => dana.game.round.number === 3);
    const { hand } = sam.game;
    dana.crash();
    for (const { process } of [sam, priya]) process.freeze();
    lee.restart('open');
    await world.until(() => lee.hosts);
    for (const { process } of [sam, priya]) process.thaw();
    await world.until(() => world.connected.length === 3 && hostsIn(world).length === 1 && lee.game);
    expect([sam.game.hand, sam.game.round.number, sam.drops]).toEqual([hand, 3, []]);
  });
});

describe('evenings with different people', () => {
  it('all count, and nobody is asked or told anything', async () => {
    const club = await Club.found(3);
    const { world } = club;
    const [dana, sam, priya] = world.browsers;
    for (const title of ['Kept', 'Taken Out', 'Misspelt']) await write(sam, title);
    await club.play();
    await club.part();

    await club.come(priya, sam);
    // People are keys.
    const lee = await world.join({ name: 'Dana' });
    await write(lee, 'Newer');
    await sam.ask({ type: 'removeCard', pile: 'red', title: 'Taken Out' });
    const was = { pile: 'red', title: 'Misspelt' };
    await sam.ask({ type: 'editCard', was, pile: 'red', card: { title: 'Mended', note: '' } });
    await priya.ask({ type: 'setRules', rules: { goal: 3 } });
    await club.play();
    await club.play();
    await club.part();

    const check = expectPeace(world);
    await club.come(dana, sam, lee);
    expect(dana.room.members.map(({ key }) => key)).toEqual([dana, sam, lee].map(({ signer }) => signer.key));
    expect(dana.room.rules.goal).toBe(3);
    expect(remembered(dana).bestLoved).toHaveLength(3);
    expect(remembered(dana).earlierEvenings).toHaveLength(2);
    expect(Object.keys(standingsOf(dana))).toHaveLength(4);
    expectAllAgree(club, ['Kept', 'Mended', 'Newer']);
    check();
  });

  it('count with nobody in common, though their games have the same numbers', async () => {
    const club = await Club.found(4);
    const [dana, sam, priya, lee] = club.world.browsers;
    await club.part();
    for (const pair of [
      [dana, sam],
      [priya, lee],
    ]) {
      await club.come(...pair);
      await write(pair[1], `By ${pair[1].profile.name}`);
      await club.play();
      await club.part();
    }
    const check = expectPeace(club.world);
    await club.come(lee, dana, sam, priya);
    expect(remembered(sam).bestLoved).toHaveLength(2);
    expectAllAgree(club, ['By Lee', 'By Sam']);
    check();
  });

  it('keep what was written on a blank, and not what was struck, though the lobby was never seen again', async () => {
    const club = await Club.found(3);
    const { world } = club;
    const [dana, sam, priya] = world.browsers;
    await write(sam, 'Struck');
    await club.leave(priya);
    await dana.ask({ type: 'setRules', rules: { wild: true, goal: 9 } });
    await club.start();
    await dana.ask({ type: 'strikeCard', pile: 'red', title: 'Struck' });
    await world.playUntil(() => dana.room.blanks.length > 0);
    const blanks = dana.room.blanks.map(({ title }) => title).sort();
    await club.part();
    await club.come(priya, sam);
    expect(cardsOf(priya)).toEqual(blanks);
  });

  it('let one of the group through a lock, and past the knock that follows a removal', async () => {
    const club = await Club.found(3);
    const [dana, sam, priya] = club.world.browsers;
    await dana.ask({ type: 'remove', seat: priya.id });
    await club.part();
    await club.come(dana);
    await dana.ask({ type: 'setPolicy', policy: { locked: true } });
    await club.come(sam);
    expect((await club.world.join()).connection).toEqual({ is: 'ended', why: 'locked' });
  });
});

describe('a game counts once', () => {
  it('with its last ending, also for somebody who saw only the first', async () => {
    const club = await Club.found(3);
    const [dana, , priya] = club.world.browsers;
    await club.play({ counted: false });
    await club.leave(priya);
    await dana.ask('fillTable');
    expect(await dana.ask('keepPlaying')).toBeUndefined();
    await club.world.playTo('over');
    club.count();
    await club.part();
    await club.come(priya, dana);
    expectAllAgree(club);
  });

  it('if it was played before the room had a name', async () => {
    const club = Object.assign(new Club(), { world: await World.lobby(3, { rules: { goal: 2 } }) });
    await club.play();
    await club.play();
    await club.host.ask({ type: 'nameRoom', name: NAME });
    expect(remembered(club.host).bestLoved).toHaveLength(2);
    expectAllAgree(club);
  });

  it('after a change of host', async () => {
    const club = await Club.found(4);
    await club.start();
    await club.world.playTo('verdict');
    const [dana] = club.world.browsers;
    dana.crash();
    await club.world.until(() => club.host && club.world.connected.length === 3);
    dana.restart();
    await club.world.until(() => dana.connected);
    await club.world.playTo('over');
    club.count();
    await club.world.run(2_000);
    expectAllAgree(club);
  });

  it('as it went at the table that stood, however far the other got', async () => {
    const club = await Club.found(4, { rules: { goal: 3 } });
    const { world } = club;
    const [dana, , , lee] = world.browsers;
    await club.start();
    await world.playTo('verdict');
    world.network.isolate(lee.machine);
    await world.playUntil(() => dana.game.stage.phase === 'over');
    club.count();
    await dana.ask('toLobby');
    lee.membership.continueAlone();
    await world.until(() => lee.hosts);
    for (const type of ['fillTable', 'resume']) await lee.ask(type);
    await world.playUntil(() => lee.game.stage.phase === 'over');
    world.network.heal();
    await world.until(() => lee.connected && !lee.hosts);
    await world.run(3_000);
    expect(lee.drops).toHaveLength(1);
    expectAllAgree(club);
  });
});

describe.each([
  ['host’s', 0],
  ['guest’s', 1],
])('a %s laptop that is shut in mid-game, and opened a week later,', (_, place) => {
  async function asleep() {
    const club = await Club.found(4);
    const { world } = club;
    const everybody = world.browsers;
    const sleeper = everybody[place];
    await club.start();
    await world.playTo('verdict');
    sleeper.process.freeze();
    world.network.isolate(sleeper.machine);
    world.browsers = everybody.filter((browser) => browser !== sleeper);
    const others = world.browsers;
    await world.run(30_000);
    await world.playTo('over');
    await club.part();
    world.browsers = everybody;
    world.network.heal();
    return { club, sleeper, others };
  }

  it.each(['before', 'after'])(
    'does not bring that game back, waking %s the others have come',
    async (when) => {
      const { club, sleeper, others } = await asleep();
      if (when === 'after') await club.come(...others);
      sleeper.process.thaw();
      await club.world.run(10_000);
      expect(sleeper.connection).toMatchObject({ is: 'ended', why: 'idle' });
      await club.come(sleeper, ...(when === 'after' ? [] : others));
      expect(club.host.game).toBeNull();
      await club.play();
      for (const { signer } of others) expect(standingsOf(sleeper)[signer.key].games).toBe(2);
    },
  );
});

describe('an opener who missed', () => {
  async function removal() {
    const club = await Club.found(5);
    const [dana, sam, priya, , noor] = club.world.browsers;
    await club.play();
    const remove = () => dana.ask({ type: 'remove', seat: noor.id });
    const undo = async () => {
      await dana.ask('undoRemoval');
      noor.restart('join');
      await club.world.until(() => noor.connected);
    };
    const nextWeek = async (...others) => {
      await club.part();
      await club.come(sam, ...others);
      noor.restart('open');
      await club.world.run(10_000);
      return noor.connection.why ?? noor.connection.is;
    };
    return { club, sam, priya, remove, undo, nextWeek };
  }

  it('a removal learns of it from the first who comes', async () => {
    const { club, sam, priya, remove, nextWeek } = await removal();
    await club.leave(sam);
    await remove();
    expect(await nextWeek(priya)).toBe('removed');
    expect(remembered(sam).standings).toHaveLength(4);
  });

  it('its undoing lets that person in, even if they are the first to come', async () => {
    const { club, sam, remove, undo, nextWeek } = await removal();
    await remove();
    await club.leave(sam);
    await undo();
    expect(await nextWeek()).toBe('connected');
  });

  it('a second removal does not go by the undoing of the first', async () => {
    const { club, sam, priya, remove, undo, nextWeek } = await removal();
    await remove();
    await undo();
    await club.leave(sam);
    await remove();
    expect(await nextWeek(priya)).toBe('removed');
  });
});

describe('after a removal and a new code', () => {
  /** Priya misses the evening on which Lee is removed. */
  async function moved() {
    const club = await Club.found(4);
    const [dana, sam, , lee] = club.world.browsers;
    await club.part();
    await club.come(dana, sam, lee);
    await dana.ask({ type: 'remove', seat: lee.id });
    await dana.ask('changeCode');
    const { code } = dana.room;
    await club.part();
    return { club, code };
  }

  it('a member who missed it gets in by the old one, and nobody else does', async () => {
    const { club, code } = await moved();
    const { world } = club;
    const [, sam, priya, lee] = world.browsers;
    await club.come(sam);
    expect(sam.room.code).toBe(code);
    const heard = [];
    world.network.tap = (_from, _to, text) => heard.push(text);
    lee.restart('join');
    await world.until(() => lee.connection.is === 'ended');
    expect([lee.connection.why, (await world.join()).connection.why]).toEqual(['removed', 'wrong-code']);
    expect(heard.join()).not.toContain(code);

    await club.come(priya);
    expect([priya.hosts, priya.room.code]).toEqual([false, code]);
    const late = world.browser().launch('join');
    await world.run(10_000);
    expect(late.connection.stage, 'the old door has closed').toBe('waiting');
  });

  it('one who opens the old one first is fetched, even by a host whom she has never met', async () => {
    const { club, code } = await moved();
    const { world } = club;
    const [dana, , priya] = world.browsers;
    await club.come(dana);
    const noor = await world.join({ code });
    await dana.ask({ type: 'admit', key: noor.signer.key, welcome: true });
    await world.run(3_000);
    await club.part();

    await club.come(priya);
    expect(priya.room.code).toBe(CODE);
    await club.come(noor);
    await world.until(() => priya.connected && priya.room.code === code, 10_000);
    expect(namesIn(noor)).toEqual(['Noor', 'Priya']);
  });

  it('is opened by a member even if the removed person, not knowing, sits at its door', async () => {
    const club = await Club.found(3);
    const [dana, sam, priya] = club.world.browsers;
    const seat = priya.id;
    await club.leave(priya);
    await dana.ask({ type: 'remove', seat });
    await club.part();
    await club.come(priya, sam, dana);
    expect(namesIn(dana)).toEqual(['Sam', 'Dana']);
  });
});

describe('on the wire', () => {
  it('a room with no name says nothing of a memory', async () => {
    const world = await World.game(3);
    const heard = tapMemory(world);
    world.browsers[1].restart();
    await world.playTo('over');
    expect(heard).toEqual([]);
  });

  it('a game sends none of it, a rejoin one short message, and a return only what was missed', async () => {
    const club = await Club.found(3);
    const { world } = club;
    const [, sam, priya] = world.browsers;
    for (let card = 0; card < 60; card++) await write(sam, `Card ${card}`);
    const heard = tapMemory(world);
    await club.play();
    expect(heard).toEqual([]);

    world.network.snapLinks(sam.machine);
    await world.run(5_000);
    expect(heard.map(({ t }) => t)).toEqual(['sums']);
    expect(JSON.stringify(heard).length).toBeLessThan(300);

    await club.leave(priya);
    await club.play({ counted: false });
    const rounds = sam.game.round.number;
    heard.length = 0;
    await club.come(priya);
    const sent = heard.flatMap(({ entries = [] }) => entries);
    expect(new Set(sent.map(({ id }) => id.slice(16, 20)))).toEqual(new Set(['0002']));
    expect(sent.length).toBeLessThanOrEqual(rounds + 2);
    expect(remembered(priya)).toEqual(remembered(sam));
    expect(standingsOf(sam)[priya.signer.key].games).toBe(1);
  });

  it('entries that were not asked for are passed over, and a newcomer cannot name a room', async () => {
    const club = await Club.found(2);
    const entries = [{ kind: 'name', id: '', rank: 2 ** 35, value: 'Mine' }];
    club.world.browsers[1].membership.guest.tell({ t: 'memories', entries, asked: true });
    await club.world.run(500);
    expect(club.host.room.group.name).toBe(NAME);

    const plain = await World.lobby(2);
    plain.browsers[1].membership.guest.tell({ t: 'sums', group: club.host.room.group, sums: [] });
    await plain.run(500);
    expect(plain.browsers[0].room.group).toBeNull();
  });
});

it('somebody who left before the naming is told the name by the others when he reopens the room', async () => {
  const club = Object.assign(new Club(), { world: await World.lobby(3, { rules: { goal: 2 } }) });
  const [dana, sam, priya] = club.world.browsers;
  await club.play();
  await club.leave(sam);
  await dana.ask({ type: 'nameRoom', name: NAME });
  await club.part(WEEK_MS);
  sam.restart('reopen');
  await club.world.until(() => sam.hosts);
  await club.come(dana, priya);
  expectAllAgree(club);
  await club.play();
  expectAllAgree(club);
});
