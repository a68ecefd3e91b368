import { describe, expect, it } from 'vitest';
import { judgesThing, PILES, titleKey } from '../../lib/decks/card.ts';
import { parseDeck } from '../../lib/decks/deck.ts';
import { distinctIds, libraryOf } from '../../lib/decks/library.ts';
import { PACKS } from '../../lib/decks/packs.ts';
import { packs, retired } from '../support/packs.ts';

const { red, green } = libraryOf(Object.values(packs));

const words = (text) =>
  (text.toLowerCase().match(/[a-z0-9']+/g) ?? [])
    .filter((word) => !['a', 'an', 'the'].includes(word))
    .map((word) => word.replace(/(?<=...)(ing|e?s|e)$/, ''));

function trigrams(text) {
  const plain = words(text).join(' ');
  return new Set(Array.from(plain, (_, start) => plain.slice(start, start + 3)));
}

/** Pairs that have more than this share of their trigrams in common. */
function alike(texts, share) {
  const sets = texts.map(trigrams);
  return sets.flatMap((one, first) =>
    sets.slice(0, first).flatMap((other, second) => {
      let shared = 0;
      for (const gram of one) if (other.has(gram)) shared++;
      return shared / (one.size + other.size - shared) > share ? [[texts[first], texts[second]]] : [];
    }),
  );
}

describe('the built-in library', () => {
  it('has every pack that is offered, each a clean deck', () => {
    expect(Object.keys(packs).sort()).toEqual(PACKS.toSorted());
    for (const { format, version, ...deck } of Object.values(packs)) {
      expect([format, version, parseDeck(deck)]).toEqual(['windfall-deck', 1, deck]);
    }
  });

  it('has 1,350 red and 400 green cards, and Family has 216, 72 and a dozen "My" cards', () => {
    expect(red.length).toBeGreaterThanOrEqual(1350);
    expect(green.length).toBeGreaterThanOrEqual(400);
    expect(packs.family.red.length).toBeGreaterThanOrEqual(216);
    expect(packs.family.green.length).toBeGreaterThanOrEqual(72);
    expect(packs.family.red.filter(({ title }) => judgesThing(title)).length).toBeGreaterThanOrEqual(12);
  });

  it('has 250 red cards in Famous', () => {
    expect(packs.famous.red.length).toBeGreaterThanOrEqual(250);
  });

  it.each(PILES)('has no retired %s title in a pack', (pile) => {
    const gone = new Set(Object.keys(retired[pile]).map(titleKey));
    expect({ red, green }[pile].filter(({ title }) => gone.has(titleKey(title)))).toEqual([]);
  });

  it('gives every red card a quip, and every green card three synonyms', () => {
    expect(red.filter(({ note }) => note.length < 10)).toEqual([]);
    expect(green.filter(({ note }) => new Set(note.split(', ')).size !== 3)).toEqual([]);
  });

  it('repeats no title or quip, nor nearly', () => {
    expect(alike(['A Wet Sock', 'Wet Socks'], 0.75)).toHaveLength(1);
    expect(
      alike(
        red.map(({ title }) => title),
        0.75,
      ),
    ).toEqual([]);
    expect(
      alike(
        green.map(({ title }) => title),
        0.75,
      ),
    ).toEqual([]);
    expect(
      alike(
        red.map(({ note }) => note),
        0.45,
      ),
    ).toEqual([]);
  });

  it("has no green card that is another's synonym", () => {
    const synonyms = new Set(green.flatMap(({ note }) => note.split(', ')));
    expect(green.filter(({ title }) => synonyms.has(title.toLowerCase()))).toEqual([]);
  });
});

it('a title that stands in two decks is dealt once', () => {
  const cards = ['Soup', 'Dad’s Van', 'SOUP', "Dad's van", 'Rain'].map((title) => ({ title, note: '' }));
  expect(distinctIds(cards)).toEqual([0, 1, 4]);
});
