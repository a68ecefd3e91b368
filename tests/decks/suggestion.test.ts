import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PILES, PLAIN } from '../../lib/decks/card.ts';
import { likeliest, searched } from '../../lib/decks/picture-search.ts';
import { OTHER_NAMES } from '../../lib/decks/picture-words.ts';
import { isHeld, pictureFor } from '../../lib/decks/pictures.ts';
import { pictureIndex } from '../../scripts/pictures.ts';

const index = pictureIndex();
const suggested = (title, pile = 'red') => pictureFor(index, pile, { title });

describe('a suggestion', () => {
  it.each([
    ['Priya’s Lemon Cake', 'shortcake+lemon'],
    ['the warehouse dog', 'dog'],
    ["DAD'S SOCKS", 'socks'],
    ['Dad’s watch', 'watch'],
    ['Stale cookies', 'cookie'],
    ['Soggy sandwiches', 'sandwich'],
    ['Gran’s tomatoes', 'tomato'],
    ['Loud geese', 'goose'],
    ['Sam’s hot dogs', 'hot-dog'],
    ['A glass of Jo’s wine', 'wine-glass'],
    ['Olive’s piano recital', 'musical-keyboard'],
    ['Pizza Friday', 'pizza'],
  ])('for “%s” is %s', (title, picture) => {
    expect(suggested(title)).toBe(picture);
  });

  it.each([
    'Rose from HR',
    'Turkey 2019',
    'Night watch',
    'Train of thought',
    'Kevin Bacon',
    'Our guinea pigs',
    'No more beer',
    'Catastrophic',
    'Papa hat Hunger',
    'Тётя Оля',
    '__proto__',
    'The',
    '',
  ])('for “%s” is the plain face', (title) => {
    expect(suggested(title)).toBeNull();
  });

  it('for a green card looks past a degree, but not past a denial', () => {
    expect(suggested('Suspiciously Slow', 'green')).toBe(index.green.slow);
    for (const title of ['Not Slow', 'Hardly Slow']) expect(suggested(title, 'green')).toBeNull();
  });

  it('names only drawings of the build, and the same ones on every screen', () => {
    const elsewhere = JSON.parse(JSON.stringify(index));
    const words = fc.array(fc.oneof(fc.constantFrom(...index.names), fc.string({ unit: 'binary' })));
    fc.assert(
      fc.property(fc.constantFrom(...PILES), words, (pile, parts) => {
        const title = parts.join(' ');
        const picture = suggested(title, pile);
        expect(picture === null || isHeld(index, picture)).toBe(true);
        expect(pictureFor(elsewhere, pile, { title })).toBe(picture);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('has everyday words only for drawings of the build', () => {
    expect(Object.keys(OTHER_NAMES).filter((name) => !isHeld(index, name))).toEqual([]);
  });
});

describe('a chosen picture', () => {
  it.each([
    ['snail', 'snail'],
    ['snail+crown', 'snail+crown'],
    [PLAIN, null],
    ['drawn-next-year', 'socks'],
    ['snail+drawn-next-year', 'socks'],
    ['../icon', 'socks'],
  ])('“%s” shows %s', (picture, shown) => {
    expect(pictureFor(index, 'red', { title: 'Dad’s Socks', picture })).toBe(shown);
  });

  it('can be any drawing', () => {
    expect(index.names).not.toContain(PLAIN);
  });
});

describe('the picker', () => {
  it('offers every drawing once, those for the title first', () => {
    const offered = likeliest(index, 'red', 'Priya’s Lemon Cake');
    expect(offered.toSorted()).toEqual(index.names);
    expect(offered.slice(0, 2).sort()).toEqual(['lemon', 'shortcake']);
    expect(offered.slice(0, 10)).toContain('birthday-cake');
  });

  it.each([
    ['Dogs', 'dog'],
    ['pengu', 'penguin'],
    ['coffee', 'hot-beverage'],
    ['green app', 'green-apple'],
  ])('finds for “%s” first %s', (search, drawing) => {
    expect(searched(index, 'red', search)[0]).toBe(drawing);
  });

  it.each(['xyzzy', '(', 'dog xyzzy'])('finds nothing for “%s”', (search) => {
    expect(searched(index, 'red', search)).toEqual([]);
  });
});
