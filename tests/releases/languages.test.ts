import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { TAGS } from '../../lib/text/languages.ts';
import { allCardsIn } from '../../scripts/languages.ts';
import { Browser, World } from '../support/world.ts';
import { sourceOf } from './history.ts';
import { RELEASES, watchTraffic } from './mixed.ts';

describe.each(RELEASES)('release $number', (release) => {
  it.each(TAGS.filter((tag) => tag !== 'en'))('deals no built-in title that %s lacks', (tag) => {
    const folder = join(sourceOf(release.number), 'public/packs');
    const titles = readdirSync(folder)
      .map((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')))
      .flatMap(({ red, green }) => [...red, ...green].map(({ title }) => title));
    const cards = allCardsIn(tag);
    expect(titles.length).toBeGreaterThan(1_400);
    expect(titles.filter((title) => !Object.hasOwn(cards, title))).toEqual([]);
  });

  it.each([
    ['host', 1],
    ['guest', 3],
  ])('as %s plays on while the others change their languages', async (_, place) => {
    const world = await World.game(4, {
      browserFor: (number) => (number === place ? release.Browser : Browser),
    });
    const { faults } = watchTraffic(world, release);
    world.browsers[1].membership.setLanguage('ar');
    world.browsers[3].restart().membership.setLanguage('ja');
    await world.playTo('over');
    expect([faults, world.connected.length]).toEqual([[], 4]);
  });
});
