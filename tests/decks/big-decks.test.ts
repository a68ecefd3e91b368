import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../lib/core/limits.ts';
import { edited, LONGEST_DECK_TEXT, placed } from '../../lib/decks/edits.ts';
import { deckToCsv, deckToJson } from '../../lib/decks/export.ts';
import { importDeck } from '../../lib/decks/import/index.ts';
import { EXPORT_BYTES } from '../../lib/decks/import/size.ts';
import { fitsRoom } from '../../lib/room/wire/view-schema.ts';

const deckOf = (length, card) => ({
  name: 'Big',
  red: Array.from({ length }, (_, nth) => card(nth)),
  green: [],
});

/** Four bytes to each letter, which is the most that either format spends on one. */
const widest = (nth) => ({
  title:
    String.fromCodePoint(0x20000 + (nth % 1_000), 0x20000 + Math.floor(nth / 1_000)) +
    '🍎'.repeat(LIMITS.title - 2),
  note: '🍎'.repeat(LIMITS.note),
});

describe.each([
  ['JSON', deckToJson],
  ['CSV', deckToCsv],
])('an export as %s', (_, write) => {
  test('comes back whole, though another file of its size would be refused', () => {
    const file = Buffer.from(write(deckOf(6_000, widest)));
    expect(file.length).toBeGreaterThan(LIMITS.deckBytes);
    const result = importDeck(file);
    expect(result.refusal).toBeUndefined();
    expect(Buffer.from(write(result.deck)).equals(file)).toBe(true);
  });

  test('of the biggest deck that can be stored is within the limit', () => {
    const pictured = (nth) => ({ ...widest(nth), picture: 'a'.repeat(80) });
    expect(Buffer.byteLength(write(deckOf(LIMITS.deckCards, pictured)))).toBeLessThan(EXPORT_BYTES);
  });

  test('has a limit too', () => {
    const file = Buffer.alloc(EXPORT_BYTES + 1, write(deckOf(1, widest)));
    expect(importDeck(file).refusal).toEqual({ kind: 'too-big', limit: EXPORT_BYTES });
  });
});

test('a deck takes no more cards than its limit', () => {
  const deck = deckOf(LIMITS.deckCards, (nth) => ({ title: `Soup ${nth}`, note: '' }));
  expect(edited(deck, { kind: 'add', cards: [{ pile: 'green', card: deck.red[0] }] })).toBe('full');
});

test('imports do not make a deck bigger than a room takes', () => {
  const half = deckOf(LIMITS.deckCards / 2, widest);
  const more = placed({ ...half, red: [], green: half.red });
  expect(edited(half, { kind: 'add', cards: more })).toBe('too-big');
  expect([0, 1].map((over) => fitsRoom([{ size: LONGEST_DECK_TEXT + over }]))).toEqual([true, false]);
});
