import { describe, expect, it } from 'vitest';
import { loseHost } from '../support/lose-host.ts';
import { range } from '../support/table.ts';
import { Browser, World } from '../support/world.ts';
import { RELEASES, watchTraffic } from './mixed.ts';

const setRules = (rules) => ({ type: 'setRules', rules });

describe.each(RELEASES)('release $number', (release) => {
  const withEarlier = (place) => ({ browserFor: (number) => (number === place ? release.Browser : Browser) });

  it('as a guest plays through every courtesy and change, in a game of three', async () => {
    const world = await World.lobby(3, { ...withEarlier(3), rules: { goal: 2, timeBoxMinutes: 30 } });
    const { faults } = watchTraffic(world, release);
    const [host, guest, earlier] = world.browsers;
    const pile = (colour) => range(40).map((index) => ({ title: `New ${colour} ${index}`, note: '' }));
    const deck = host.decks.put(
      { name: 'New', red: pile('red'), green: pile('green') },
      { kind: 'own', id: 'new' },
    );
    const granted = async (browser, request) => expect(await browser.ask(request)).toBeUndefined();
    await granted(host, { type: 'setPolicy', policy: { fixedJudge: host.id } });
    await granted(host, 'start');
    await earlier.playFirst();
    await granted(host, 'anotherPrompt');
    expect([earlier.game.hand.length, earlier.game.round.prompts]).toEqual([5, host.game.round.prompts]);

    await granted(guest, { type: 'swapCard', card: guest.game.hand[0] });
    await guest.playFirst();
    for (const type of ['skip', 'unskip']) await granted(host, { type, seat: earlier.id });
    await granted(host, setRules({ guessing: true, restIdlers: false, twoForOne: true, goal: 4 }));
    await granted(host, { type: 'setDecks', decks: [deck] });
    await granted(host, 'addMinutes');
    await granted(earlier, { type: 'play', card: earlier.game.hand[0] });
    await granted(host, 'turnAll');
    await granted(guest, { type: 'guess', slot: 0 });
    await world.playTo('over');
    await granted(host, 'keepPlaying');
    await world.playTo('over');
    expect(earlier.membership.guest.library.green[earlier.game.round.prompts[0]].title).toMatch(/^New/);
    expect([earlier.game.won, earlier.game.match.goal]).toEqual([host.game.won, host.game.match.goal]);
    expect(faults).toEqual([]);
  });

  it('is never sent away: what it cannot read waits until it has left', async () => {
    const world = await World.game(4, { ...withEarlier(3), rules: { goal: 12, twoForOne: true } });
    const [host, , earlier] = world.browsers;
    const tries = async () => [
      await host.ask(setRules({ goal: 13 })),
      await host.ask(setRules({ endless: true })),
    ];
    expect(await tries()).toEqual(['older-release', 'older-release']);
    await world.playTo('over');
    expect([await host.ask('keepPlaying'), earlier.connected]).toEqual(['older-release', true]);
    earlier.membership.leave();
    await world.run(1_000);
    expect([await host.ask('keepPlaying'), host.game.match.goal]).toEqual([undefined, 14]);
    expect(await tries()).toEqual([undefined, undefined]);
  });

  it('is still waited for after it has hosted, and lost the room', async () => {
    const world = await World.game(4, withEarlier(1));
    const heir = await loseHost(world);
    expect(await heir.ask(setRules({ endless: true }))).toBe('older-release');
  });

  it('gets in at the end of an endless game, once the next is to have a goal', async () => {
    const world = await World.game(4, { ...withEarlier(5), rules: { endless: true, goal: 20 } });
    const [host] = world.browsers;
    await host.ask('end');
    await host.ask(setRules({ endless: false, goal: 4 }));
    const earlier = await world.join();
    await host.ask('playAgain');
    expect([earlier.connected, earlier.game.match.goal]).toEqual([true, 4]);
  });

  it('as heir goes on from a round whose green card was put back, and offers none of this', async () => {
    const world = await World.game(4, withEarlier(2));
    const [host, , guest] = world.browsers;
    await host.ask('anotherPrompt');
    await loseHost(world);
    expect(guest.membership.hostLacks).toEqual(
      expect.arrayContaining(['anotherPrompt', 'swapCard', 'guess', 'favour', 'unskip']),
    );
    await world.playTo('over');
  });
});
