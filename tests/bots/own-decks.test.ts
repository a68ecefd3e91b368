import { describe, expect, it } from 'vitest';
import { choosePlay } from '../../lib/bots/choice.ts';
import { keyOf } from '../../lib/bots/english.ts';
import { tasteFrom } from '../../lib/bots/taste.ts';
import { titleKey } from '../../lib/decks/card.ts';
import words from '../../public/common-words.json';
import pairs from '../fixtures/ordinary-pairs.json';
import { chanceFrom } from '../support/chance.ts';
import { tastes } from '../support/packs.ts';
import { range, Table } from '../support/table.ts';

const card = (title, note = '') => ({ title, note });
const scorer = (taste) => (red, green) => taste(card(red), card(green));
const taste = tasteFrom(tastes, words);
const score = scorer(taste);
const DEALS_PER_PAIR = 10;

describe('on a deck of ordinary nouns and adjectives', () => {
  it('a bot plays the one fitting card of seven at least three times in five', () => {
    const nouns = [...new Set(pairs.map(([, noun]) => noun))];
    const library = {
      green: pairs.map(([adjective]) => card(adjective)),
      red: nouns.map((noun) => card(noun)),
    };
    const chance = chanceFrom(6);
    const mind = { library, taste, chance: chance.next };
    const base = new Table({ rules: {} }).view(2);
    const hits = pairs.flatMap(([, noun], green) =>
      range(DEALS_PER_PAIR).map(() => {
        const fitting = nouns.indexOf(noun);
        const cards = new Set([fitting]);
        while (cards.size < 7) cards.add(chance.between(0, nouns.length - 1));
        const hand = [...cards].sort((a, b) => a - b);
        return (
          choosePlay({ ...base, hand, round: { ...base.round, prompts: [green] } }, mind).card === fitting
        );
      }),
    );
    const share = hits.filter(Boolean).length / hits.length;
    // For the figure in docs/building/bots.md.
    console.info(`${(100 * share).toFixed(1)}%`);
    expect(share).toBeGreaterThanOrEqual(0.6);
  });
});

describe('the word list', () => {
  const split = (list) => list.split(' ');
  const nounLines = Object.values(words.nouns).flatMap(Object.entries);
  const repeats = (keys) => {
    const seen = new Set();
    return keys.filter((key) => seen.has(key) || !seen.add(key));
  };
  const ofNouns = [
    ...Object.keys(words.nouns),
    ...nounLines.map(([, traits]) => traits),
    ...Object.keys(words.examples),
  ].flatMap(split);
  const ofAdjectives = Object.values(words.adjectives)
    .flatMap(split)
    .map((trait) => trait.replace(/^-/, ''));

  it('uses only known traits', () => {
    const known = new Set([
      ...Object.keys(tastes.green).map(titleKey),
      ...split(tastes.topics),
      ...split(words.traits),
    ]);
    expect([...ofNouns, ...ofAdjectives].filter((trait) => !known.has(trait))).toEqual([]);
  });

  it('declares only traits that a noun has and an adjective names', () => {
    expect(
      split(words.traits).filter((trait) => !ofNouns.includes(trait) || !ofAdjectives.includes(trait)),
    ).toEqual([]);
  });

  it('repeats no word, in any spelling', () => {
    const lists = [
      nounLines.map(([nouns]) => nouns).join(' '),
      Object.keys(words.adjectives).join(' '),
      ...Object.values(words.examples),
    ];
    expect(lists.flatMap((list) => repeats(split(list).map(keyOf)))).toEqual([]);
  });
});

describe('reading a title', () => {
  const small = tasteFrom(
    {
      format: 'windfall-tastes',
      version: 1,
      green: { Hot: { opposes: 'cold' } },
      red: { 'Hot Dogs': 'tasty', 'Albert Einstein': 'clever' },
    },
    {
      format: 'windfall-words',
      version: 1,
      adjectives: {
        cold: 'cold -hot',
        hot: 'hot -cold',
        tasty: 'tasty',
        clever: 'clever',
        loyal: 'loyal',
        colourful: 'bright -grey',
        dirty: 'dirty',
        fragile: 'fragile',
      },
      nouns: {
        tasty: { 'soup crêpe': 'hot', 'ice-cream': 'cold' },
        thing: { 'dog puppy wolf fireman': 'loyal', 'mud drain': 'dirty', 'glass pipe': 'fragile' },
        other: { 'neighbour theatre glasses': 'clever', cream: 'bright' },
        weather: { fog: 'grey' },
      },
      examples: { hot: 'sun mud' },
    },
  );
  const rate = scorer(small);

  it.each([
    ['The Puppies', 'puppy', 'Loyal'],
    ['Wolves', 'wolf', 'Loyal'],
    ['Firemen', 'fireman', 'Loyal'],
    ['My neighbors', 'neighbour', 'Clever'],
    ['a theater', 'theatre', 'Clever'],
    ['CREPES', 'crêpe', 'Hot'],
    ['Icecream', 'ice cream', 'Cold'],
  ])('takes "%s" for "%s"', (title, listed, green) => {
    expect(rate(listed, green)).toBeGreaterThan(0.5);
    expect(rate(title, green)).toBe(rate(listed, green));
  });

  it('takes either spelling of an adjective', () => {
    expect(rate('Cream', 'Colorful')).toBeGreaterThan(0.5);
  });

  it('finds a set phrase inside a title, and not its words', () => {
    expect(rate('Zorb ice creams', 'Cold')).toBeGreaterThan(0.5);
    expect(rate('Zorb ice creams', 'Colourful')).toBeLessThan(0.1);
  });

  it.each([
    ['Mud soup', 'Soup mud'],
    ['Soup with mud', 'Mud in the soup'],
    ['A glass of the soup', 'A soup glass'],
  ])('weighs the head noun most: "%s" is tastier than "%s"', (about, beside) => {
    expect(rate(about, 'Tasty')).toBeGreaterThan(rate(beside, 'Tasty'));
    expect(rate(beside, 'Tasty')).toBeGreaterThan(0.3);
  });

  it('lets an adjective overrule its noun', () => {
    expect(rate('Cold soup', 'Cold')).toBeGreaterThan(0.5);
    expect(rate('Cold soup', 'Hot')).toBeLessThan(0);
  });

  it('prefers a listed word to a built-in title that contains it', () => {
    expect(rate('Dogs', 'Loyal')).toBeGreaterThan(0.5);
    expect(rate('Dogs', 'Tasty')).toBeLessThan(0.1);
  });

  it.each([
    ['Einstein', 'Albert Einstein', 'Clever'],
    ['Muddy', 'Mud', 'Dirty'],
    ['Drainpipe', 'Pipe', 'Fragile'],
  ])('guesses at "%s" from "%s", with less trust', (guessed, known, green) => {
    expect(rate(guessed, green)).toBeGreaterThan(0.3);
    expect(rate(guessed, green)).toBeLessThan(rate(known, green));
  });

  it("adds a trait's examples to what a noun is otherwise", () => {
    expect(Math.min(rate('The sun', 'Hot'), rate('Mud', 'Hot'), rate('Mud', 'Dirty'))).toBeGreaterThan(0.5);
  });

  it.each(['Not colourful', 'Uncolourful', 'Colourless'])('turns "%s" round', (green) => {
    expect(rate('Fog', green)).toBeGreaterThan(0.5);
    expect(rate('Cream', green)).toBeLessThan(-0.5);
  });

  it('reads a green that is made from a noun', () => {
    expect(rate('Puppy', 'Wolfish')).toBeGreaterThan(0.3);
  });

  it("reads a note's adjectives, and not its nouns", () => {
    const zorb = card('Zorb', 'Cold, says the dog.');
    expect(small(zorb, card('Cold'))).toBeGreaterThan(0.5);
    expect(small(zorb, card('Loyal'))).toBeLessThan(0.1);
  });

  it.each(['constructor', '__proto__', 'The Zorb', '', '???'])('makes nothing of "%s"', (title) => {
    expect([rate(title, 'Hot'), rate('Soup', title)]).toEqual([0, 0]);
  });
});

describe('own cards among the packs', () => {
  it.each([
    ['Bananas', 'Yellow'],
    ['A Dozen Roses', 'Fragrant'],
    ['Antarctica', 'Chilly'],
  ])('the built-in "%s" fits an own "%s"', (red, green) => {
    expect(score(red, green)).toBeGreaterThan(0.3);
  });

  it('an own red fits or opposes a built-in green', () => {
    expect(score('An icicle', 'Freezing')).toBeGreaterThan(0.5);
    expect(score('A furnace', 'Freezing')).toBeLessThan(-0.5);
  });
});

describe('an unusable word list', () => {
  const header = { format: 'windfall-words', version: 1 };

  it.each([
    ['nothing', undefined],
    ['null', null],
    ['text', '<html>'],
    ['another format', { ...words, format: 'windfall-tastes' }],
    ['a later version', { ...words, version: 2 }],
    [
      'parts of the wrong type',
      { ...header, nouns: { a: null, b: { c: 7 } }, adjectives: 'x', examples: [1] },
    ],
  ])('%s only makes bots duller', (_name, data) => {
    const duller = scorer(tasteFrom(tastes, data));
    expect(duller('Antarctica', 'Freezing')).toBeGreaterThan(0.7);
    expect(duller('An anvil', 'Heavy')).toBe(0);
    expect(score('An anvil', 'Heavy')).toBeGreaterThan(0.5);
  });
});
