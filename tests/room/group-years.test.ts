import { expect, it } from 'vitest';
import { chanceFrom } from '../support/chance.ts';
import { Club, cardsOf, remembered, standingsOf, write } from '../support/group.ts';
import { range } from '../support/table.ts';

const EVENINGS = 6;

/** They come in any order, some at the same moment. */
async function gather({ world }, people, chance) {
  for (const browser of people) {
    browser.restart('open');
    await world.run(chance.pick([0, 0, 700, 6_000]));
  }
  const isOneRoom = () =>
    people.every(({ connected }) => connected) && people.filter(({ hosts }) => hosts).length === 1;
  await world.until(isOneRoom, 40_000);
  await world.run(10_000);
}

it.each(range(4))('a group agrees on everything after evenings of random company (seed %i)', async (seed) => {
  const chance = chanceFrom(seed + 1);
  const delay = chance.pick([10, 150]);
  const club = await Club.found(6, { seed: seed + 1, delay: () => delay, rules: { goal: 1 } });
  const { world } = club;
  const cards = new Set();
  await world.run(3_000);
  for (const evening of range(EVENINGS)) {
    await club.part(chance.pick([60_000, 6e8]));
    const people = [...new Set(range(4).map(() => chance.pick(world.browsers)))];
    await gather(club, people, chance);
    const old = cardsOf(club.host)[0];
    if (old && chance.odds(0.4)) {
      await club.host.ask({ type: 'removeCard', pile: 'red', title: old });
      cards.delete(old);
    }
    await write(chance.pick(people), `Card ${evening}`);
    cards.add(`Card ${evening}`);
    await world.run(3_000);
    if (people.length > 2 && chance.odds(0.5)) {
      const { host } = club;
      host.crash();
      await world.until(() => club.host);
      host.restart();
      await world.until(() => people.every(({ connected }) => connected));
      await world.run(3_000);
    }
    await club.start();
    await world.playTo('over');
    club.count();
  }
  await club.part();
  await gather(club, world.browsers, chance);
  for (const browser of world.browsers) {
    expect([standingsOf(browser), cardsOf(browser), browser.drops]).toEqual([club.expected, [...cards], []]);
    expect(remembered(browser)).toEqual(remembered(club.host));
  }
});
