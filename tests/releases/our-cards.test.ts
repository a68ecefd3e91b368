import { describe, expect, it } from 'vitest';
import { writtenIn } from '../../lib/client/written-cards.ts';
import { roomDeckOf } from '../../lib/room/decks/room-cards.ts';
import { Browser, World } from '../support/world.ts';
import { RELEASES, watchTraffic } from './mixed.ts';

const write = (browser, title) => browser.ask({ type: 'addCard', pile: 'red', card: { title, note: '' } });
const handOf = ({ game, membership }) => game.hand.map((id) => membership.guest.library.red[id].title);

describe.each(RELEASES)('release $number', (release) => {
  const lobbyWithEarlier = (place) =>
    World.lobby(3, { browserFor: (number) => (number === place ? release.Browser : Browser) });

  it('as a guest writes cards, is dealt them and the names, and plays on when one is struck', async () => {
    const world = await lobbyWithEarlier(2);
    const { faults } = watchTraffic(world, release);
    const [host, earlier] = world.browsers;
    for (const title of ['The Fern', 'The Lift', 'The Van']) await write(earlier, title);
    await host.ask({ type: 'setPolicy', policy: { nameCards: true } });
    for (const type of ['fillTable', 'start']) await host.ask(type);
    await world.run(2_000);
    const ours = roomDeckOf(host.room, host.decks).red.map(({ title }) => title);
    const [struck, ...rest] = handOf(earlier).filter((title) => ours.includes(title));
    expect(rest).toHaveLength(1);

    await host.ask({ type: 'strikeCard', pile: 'red', title: struck });
    expect(handOf(earlier).filter((title) => title !== struck)).toHaveLength(5);
    await world.playTo('over');
    expect(faults).toEqual([]);
  });

  it('as host takes cards, which are counted, and is asked nothing that it does not know', async () => {
    const world = await lobbyWithEarlier(1);
    const [, guest] = world.browsers;
    await write(guest, 'The Fern');
    await world.run(2_000);
    expect(writtenIn(guest.room, roomDeckOf(guest.room, guest.decks))).toEqual({
      count: 1,
      yours: [],
      others: [],
    });
    expect(guest.membership.hostLacks).toEqual(
      expect.arrayContaining(['editCard', 'removeCard', 'strikeCard']),
    );
  });
});
