import { describe, expect, it } from 'vitest';
import { inviteMessage } from '../../lib/client/invite-message.ts';
import { Club, cardsOf, NAME, standingsOf, write } from '../support/group.ts';
import { Browser, CODE } from '../support/world.ts';
import { importFrom } from './history.ts';
import { RELEASES, watchTraffic } from './mixed.ts';

describe.each(RELEASES)('a group with release $number in it', (release) => {
  /** Sam has the earlier release, and is the first heir. */
  async function mixedClub() {
    const club = await Club.found(4, { browserFor: (number) => (number === 2 ? release.Browser : Browser) });
    const { faults } = watchTraffic(club.world, release);
    await write(club.host, 'The Fern');
    return { club, world: club.world, faults };
  }

  function expectRemembered({ world, expected }, cards = ['The Fern']) {
    for (const browser of world.connected.filter((one) => !one.release)) {
      expect([browser.room.group.name, cardsOf(browser)]).toEqual([NAME, cards]);
      expect(standingsOf(browser)).toEqual(expected);
    }
  }

  async function comeBack(earlier, mode) {
    earlier.restart(mode);
    await earlier.world.until(() => earlier.connected);
    await earlier.world.run(3_000);
  }

  it('has an invite that it reads as one without a name', async () => {
    const { readInvite } = await importFrom(release.number, 'lib/room/invite.ts');
    for (const servers of [null, { broker: 'wss://broker.example/', ice: [], relayOnly: false }]) {
      const read = (name) => readInvite(inviteMessage(CODE, servers, 'https://example.org/', name).link);
      expect(read()).toMatchObject({ code: CODE });
      for (const name of [NAME, 'Four', 'code: AAAA-1111']) expect(read(name)).toEqual(read());
    }
  });

  it('lets it into the next evening with last week’s table, and asks nobody', async () => {
    const { club, world, faults } = await mixedClub();
    const [dana, sam, priya] = world.browsers;
    await club.play();
    await club.part();
    await club.come(priya, dana);
    await comeBack(sam, 'reopen');
    expect([priya.hosts, priya.game, priya.room.dispute, sam.game]).toEqual([true, null, null, null]);
    await club.play();
    expectRemembered(club);
    expect(faults).toEqual([]);
  });

  it('does not shut it out by a rule from an evening that it missed', async () => {
    const { club, world } = await mixedClub();
    const [dana, sam, priya] = world.browsers;
    await club.part();
    await club.come(dana, priya);
    await dana.ask({ type: 'setRules', rules: { goal: 20, handSize: 7 } });
    expect(priya.room.rules.goal).toBe(20);
    await club.part();
    await club.come(priya);
    await comeBack(sam, 'reopen');
    expect([priya.hosts, sam.room.rules.handSize]).toEqual([true, 7]);
  });

  it('keeps its name and counts its games while that release is the heir, and afterwards', async () => {
    const { club, world, faults } = await mixedClub();
    const [dana, sam, priya, lee] = world.browsers;
    await club.start();
    await world.playTo('verdict');
    await dana.ask({ type: 'handOver', to: sam.id });
    await world.until(() => sam.hosts && world.connected.length === 4);
    await world.playTo('over');
    club.count();
    await sam.ask('toLobby');
    await write(lee, 'The Van');
    await sam.ask({ type: 'setRules', rules: { handSize: 7 } });
    await sam.ask('changeCode');
    const { code } = sam.room;
    await world.run(1_000);
    expectRemembered(club, ['The Fern', 'The Van']);

    await club.leave(sam);
    await world.until(() => dana.hosts && world.connected.length === 3);
    await world.run(3_000);
    expect(dana.room).toMatchObject({ code, rules: { handSize: 7 } });
    await club.part();
    await club.come(priya, lee);
    expect(priya.room).toMatchObject({ code, rules: { handSize: 7 } });
    expectRemembered(club, ['The Fern', 'The Van']);
    expect(faults).toEqual([]);
  });

  it('loses nothing, and counts nothing twice, when that release reopens last week’s table', async () => {
    const { club, world, faults } = await mixedClub();
    const [dana, sam, priya] = world.browsers;
    await club.play();
    await club.part();
    await comeBack(sam, 'reopen');
    await club.come(dana, priya);
    expect([sam.hosts, dana.drops]).toEqual([true, []]);
    expectRemembered(club);

    await sam.ask('toLobby');
    await club.start();
    await world.playTo('over');
    const { room, game } = sam;
    club.count({ game, room });
    await club.leave(sam);
    await world.until(() => dana.hosts && priya.connected);
    await world.run(3_000);
    expectRemembered(club);
    expect(faults).toEqual([]);
  });
});
