import { describe, expect, test } from 'vitest';
import { tasteFrom } from '../../lib/bots/taste.ts';
import { type Card, PILES, titleKey } from '../../lib/decks/card.ts';
import { packs as packsById, retired, tastes } from '../support/packs.ts';

const card = (title: string, note = ''): Card => ({ title, note });

const packs = Object.values(packsById);
const reds = packs.flatMap((pack) => pack.red);
const greens = packs.flatMap((pack) => pack.green);
const taste = tasteFrom(tastes);

describe('the labels', () => {
  test.each(PILES)('cover every built-in or retired %s card and no other', (pile) => {
    const titles = packs.flatMap((pack) => pack[pile].map(({ title }) => title));
    const builtIn = new Set([...titles, ...Object.keys(retired[pile])].map(titleKey));
    expect(Object.keys(tastes[pile]).map(titleKey).sort()).toEqual([...builtIn].sort());
  });

  test('use only green titles and listed topics as traits, each once a card', () => {
    const known = new Set([...Object.keys(tastes.green).map(titleKey), ...tastes.topics.split(' ')]);
    const labels = [
      ...Object.values(tastes.red),
      ...Object.values(tastes.green).map(({ favours, opposes }) => `${favours} ${opposes}`),
    ];
    const faults = labels.flatMap((label) =>
      label
        .split(' ')
        .filter((trait, place, all) => !known.has(trait) || all.indexOf(trait) !== place)
        .map((trait) => `"${trait}" in "${label}"`),
    );
    expect(faults).toEqual([]);
  });

  test('give every green card a red that fits it and a red that opposes it', () => {
    const lacking = greens.filter((green) => {
      const scores = reds.map((red) => taste(red, green));
      return Math.max(...scores) < 0.5 || Math.min(...scores) > -0.3;
    });
    expect(lacking).toEqual([]);
  });
});

describe('labelled cards', () => {
  test('score high when they fit, near zero when unrelated and low when opposite', () => {
    expect(taste(card('Antarctica'), card('Freezing'))).toBeGreaterThan(0.7);
    expect(taste(card('A Briefcase'), card('Freezing'))).toBeCloseTo(0, 0.5);
    expect(taste(card('A Sauna'), card('Freezing'))).toBeLessThan(-0.7);
  });

  test('are found by title, whatever the case, apostrophe or note', () => {
    expect(taste(card('PANDORA’S BOX', 'From another deck.'), card('cursed', 'unlucky'))).toBe(
      taste(card("Pandora's Box"), card('Cursed')),
    );
  });

  test('rank by own trait, then favoured trait, then company, and an earlier trait counts for more', () => {
    const small = tasteFrom({
      format: 'windfall-tastes',
      version: 1,
      green: { Hot: { favours: 'spicy', opposes: 'cold' } },
      red: {
        Sun: 'hot',
        Oven: 'hot',
        Lamp: 'bright hot',
        Fire: 'hot bright',
        Curry: 'spicy',
        Moon: 'bright',
        Sock: 'clothes',
        Ice: 'cold',
      },
    });
    const score = (title: string): number => small(card(title), card('Hot'));
    expect(score('Sun')).toBeGreaterThan(score('Curry'));
    expect(score('Curry')).toBeGreaterThan(score('Moon'));
    expect(score('Moon')).toBeGreaterThan(0);
    expect(score('Fire')).toBeGreaterThan(score('Lamp'));
    expect(score('Sock')).toBeCloseTo(0, 1);
    expect(score('Ice')).toBeLessThan(-0.5);
  });
});

describe('imported cards', () => {
  test('a red borrows from labelled titles that share a word, singular or plural', () => {
    expect(taste(card('My Puppy'), card('Adorable'))).toBeGreaterThan(0.5);
    expect(taste(card('A Volcano'), card('Freezing'))).toBeLessThan(-0.3);
  });

  test('a red takes the traits that its note names', () => {
    expect(taste(card('Glaciers', 'Vast, cold and blue.'), card('Freezing'))).toBeGreaterThan(0.5);
  });

  test('a green borrows by its title or its synonyms', () => {
    expect(taste(card('Sharks'), card('Deadly'))).toBeGreaterThan(0.5);
    expect(taste(card('Antarctica'), card('Parky', 'chilly, frosty'))).toBeGreaterThan(0.5);
    expect(taste(card('A Sauna'), card('Parky', 'chilly, frosty'))).toBeLessThan(-0.5);
  });

  test('borrowing works on both sides at once', () => {
    expect(taste(card('A Shark'), card('Deadly'))).toBeGreaterThan(0.5);
  });

  test('a shared word counts a little, in any alphabet', () => {
    const score = taste(card('Зима', 'холодно'), card('Холодно'));
    expect(score).toBeGreaterThan(0);
    expect(score).toBeLessThan(0.3);
  });

  test('articles, "My" and unknown words count for nothing', () => {
    for (const title of ['The Zorb', 'My Zorb', 'A Zorb', '']) {
      expect(greens.filter((green) => taste(card(title), green) !== 0)).toEqual([]);
    }
    expect(taste(card('The Sun'), card('The Zorbiest'))).toBe(0);
  });

  test.each(['constructor', '__proto__', 'toString'])('"%s" is a title like any other', (title) => {
    expect(taste(card(title), card('Hot'))).toBe(0);
    expect(taste(card('The Sun'), card(title))).toBe(0);
  });
});

describe('unusable data', () => {
  const header = { format: 'windfall-tastes', version: 1 };

  test.each([
    ['nothing', undefined],
    ['null', null],
    ['text', '<html>'],
    ['another format', { ...tastes, format: 'windfall-deck' }],
    ['a later version', { ...tastes, version: 2 }],
    ['no piles', header],
    ['labels of the wrong type', { ...header, red: { 'The Sun': 7 }, green: { Hot: null } }],
  ])('%s leaves only shared words to go on', (_name, data) => {
    const fallback = tasteFrom(data);
    expect(fallback(card('The Sun'), card('Hot'))).toBe(0);
    expect(fallback(card('Hot Soup'), card('Hot'))).toBeGreaterThan(0);
  });
});
