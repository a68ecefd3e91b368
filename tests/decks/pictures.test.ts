import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { PILES } from '../../lib/decks/card.ts';
import { PACKS } from '../../lib/decks/packs.ts';
import { drawingsIn, pathOf, pictureFor } from '../../lib/decks/pictures.ts';
import { SYMBOLS } from '../../lib/decks/symbols.ts';
import { pictureFiles, pictureIndex, picturesNotice } from '../../scripts/pictures.ts';
import { retired } from '../support/packs.ts';

const [index, files] = [pictureIndex(), pictureFiles()];
const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

describe.each(PACKS)('the %s pack', (id) => {
  const [pack, chosen] = [read(`public/packs/${id}.json`), read(`pictures/${id}.json`)];

  it.each(PILES)('has a picture of one or two drawings for every %s card, and for nothing else', (pile) => {
    expect(Object.keys(chosen[pile]).sort()).toEqual(pack[pile].map(({ title }) => title).sort());
    for (const card of pack[pile]) {
      const drawings = drawingsIn(pictureFor(index, pile, card));
      expect(drawings.length, card.title).toBeLessThanOrEqual(2);
      for (const drawing of drawings)
        expect(files[pathOf(drawing)], card.title).toMatch(/^<svg .*<(path|g|circle|rect)/);
    }
  });

  it.each(PILES)('gives no two %s cards the same one', (pile) => {
    expect(new Set(Object.values(chosen[pile])).size).toBe(pack[pile].length);
  });
});

it.each(PILES)('a retired %s title keeps its picture', (pile) => {
  for (const [title, picture] of Object.entries(retired[pile]))
    expect(pictureFor(index, pile, { title }), title).toBe(picture);
});

it('each of the game’s own emoji has the drawing that the set gives for it', () => {
  const byCode = read('node_modules/@iconify-json/fluent-emoji-flat/chars.json');
  for (const [emoji, name] of Object.entries(SYMBOLS))
    expect(byCode[emoji.codePointAt(0).toString(16)], emoji).toBe(name);
});

it('a title that is the name of something in every object has no picture for that', () => {
  expect(pictureFor({ names: [], red: {}, green: {} }, 'red', { title: 'constructor' })).toBeNull();
});

it('the pictures come with their licence', () => {
  expect(picturesNotice()).toMatch(/Fluent Emoji.*Copyright \(c\) Microsoft.*Permission is hereby granted/s);
});
