import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PILES, titleKey } from '../../lib/decks/card.ts';
import { pictureIndex } from '../../scripts/pictures.ts';
import { Browser, deckOf, World } from '../support/world.ts';
import { sourceOf } from './history.ts';
import { RELEASES, watchTraffic } from './mixed.ts';

const CARD = { title: 'The Office Fern', note: '', picture: 'snail' };

describe.each(RELEASES)('release $number', (release) => {
  it.each(PILES)('deals no built-in %s title that lacks a picture of its own today', (pile) => {
    const folder = join(sourceOf(release.number), 'public/packs');
    const titles = readdirSync(folder).flatMap((file) =>
      JSON.parse(readFileSync(join(folder, file), 'utf8'))[pile].map(({ title }) => title),
    );
    const pictures = pictureIndex()[pile];
    expect(titles.length).toBeGreaterThanOrEqual(300);
    expect(titles.filter((title) => !Object.hasOwn(pictures, titleKey(title)))).toEqual([]);
  });

  it('plays with a deck that has chosen pictures, and passes it on whole as heir', async () => {
    const deck = deckOf(200, 80);
    const world = await World.lobby(1, {
      deck: { ...deck, red: deck.red.map((card) => ({ ...card, picture: 'snail' })) },
      browserFor: (number) => (number === 2 ? release.Browser : Browser),
    });
    const { faults } = watchTraffic(world, release);
    const [host, earlier] = [world.browsers[0], await world.join()];
    await host.ask('fillTable');
    await host.ask('start');
    await world.playUntil(() => earlier.game?.round.number === 2);
    host.membership.leave();
    await world.until(() => earlier.hosts);
    const latecomer = await world.join();
    await world.until(() => latecomer.membership.guest.library);
    expect(latecomer.membership.guest.library.red[0].picture).toBe('snail');
    expect(faults).toEqual([]);
  });

  it('as host takes a card with a chosen picture, without the picture', async () => {
    const world = await World.lobby(2, {
      browserFor: (number) => (number === 1 ? release.Browser : Browser),
    });
    const [, guest] = world.browsers;
    await guest.ask({ type: 'addCard', pile: 'red', card: CARD });
    await world.run(2_000);
    expect(guest.membership.guest.library.red.at(-1)).toEqual({ title: CARD.title, note: '' });
  });
});
