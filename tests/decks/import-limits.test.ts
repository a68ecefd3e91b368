import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../lib/core/limits.ts';
import { parseDeck } from '../../lib/decks/deck.ts';
import { importDeck } from '../../lib/decks/import/index.ts';
import { reason, refusalWords, where } from '../../lib/text/import-report.ts';
import { outcome } from '../support/outcome.ts';

const asRed = (input: Uint8Array | string) => outcome(input, { pile: 'red' });
const bytes = (text: string): Buffer => Buffer.from(text, 'latin1');

describe('encodings', () => {
  test('Windows-1252 keeps its curly quotes and its euro sign', () => {
    expect(asRed(bytes('It\x92s \x805 \x93Caf\xe9\x94'))).toEqual(['red It’s €5 “Café”']);
  });

  test.each(['Самовар\nБаня\n', '東京タワー\n一期一会\n'])('unmarked UTF-16 is recognised in %j', (text) => {
    expect(asRed(Buffer.from(text, 'utf16le'))).toEqual(asRed(text));
    expect(asRed(Buffer.from(text, 'utf16le').swap16())).toEqual(asRed(text));
  });

  test.each(['Piñata', '½ Pint', 'Avó\nSão João', 'Blåbær\nÅl'])(
    'a short Western list is read: %j',
    (text) => {
      expect(asRed(bytes(text))).toEqual(asRed(text));
      expect(asRed(Buffer.from(text))).toEqual(asRed(text));
    },
  );

  test('stray NULs and colour codes are dropped', () => {
    expect(asRed(bytes('Soups\0\n\x1b[32mHats\x1b[0m'))).toEqual(['red Soups', 'red Hats']);
  });

  test('a damaged byte in UTF-8 costs only its own card', () => {
    expect(asRed(Buffer.from('Crème Brûlée\nCafé').subarray(0, -1))).toEqual([
      'red Crème Brûlée',
      'skip garbled',
    ]);
  });

  test.each(['\xd1\xe0\xec\xee\xe2\xe0\xf0', 'K\x8asekuchen'])(
    'another old encoding is refused: %j',
    (text) => {
      expect(asRed(bytes(text))).toEqual({ kind: 'unknown-encoding' });
    },
  );

  test.each([
    ['office', 'PK\x03\x04\x14\0'],
    ['document', '%PDF-1.7\n'],
    ['picture', '\x89PNG\r\n'],
    ['web-page', '<!DOCTYPE html><p>Soup'],
    ['unknown', String.fromCharCode(...Array(256).keys())],
  ])('a file of the kind %s is refused with advice to save as CSV', (looksLike, text) => {
    const result = importDeck(bytes(text));
    expect(result).toEqual({ ok: false, refusal: { kind: 'not-text', looksLike } });
    expect(!result.ok && refusalWords(result.refusal)).toContain('CSV');
  });
});

describe('limits', () => {
  test('a title or note may reach its limit in code points, and is skipped past it', () => {
    const [title, note] = ['🍎'.repeat(LIMITS.title), 'n'.repeat(LIMITS.note)];
    expect(asRed(`${title} - ${note}\n${title}!\nSoup - ${note}!`)).toEqual([
      `red ${title} | ${note}`,
      'skip long-title',
      'skip long-note',
    ]);
  });

  test('a long name is shortened', () => {
    expect(importDeck(`# ${'n'.repeat(99)}\nRed:\nSoup`)).toMatchObject({
      deck: { name: `${'n'.repeat(59)}…` },
    });
  });

  test('a file whose every card is skipped is refused with the first cause', () => {
    const result = importDeck(`Red:\n${'x'.repeat(121)}`);
    expect(!result.ok && refusalWords(result.refusal)).toMatch(/Line 2 .* limit of 120 characters/);
  });

  test('size is counted in bytes, even for pasted text', () => {
    const tooBig = { kind: 'too-big', limit: LIMITS.deckBytes };
    expect(asRed(new Uint8Array(LIMITS.deckBytes + 1))).toEqual(tooBig);
    expect(asRed('é'.repeat(LIMITS.deckBytes / 2 + 1))).toEqual(tooBig);
  });

  test.each<[string, (titles: string[]) => string]>([
    ['a list', (titles) => `Red:\n${titles.join('\n')}`],
    ['a sheet', (titles) => `noun,note\n${titles.join(',\n')}`],
    ['JSON', (titles) => JSON.stringify({ red: titles })],
  ])('%s may hold the most cards allowed, and no more', (_, write) => {
    const withCards = (length: number) => outcome(write(Array.from({ length }, (_, at) => `Soup ${at}`)));
    const tooMany = { kind: 'too-many-cards', limit: LIMITS.deckCards };
    expect(withCards(LIMITS.deckCards)).toHaveLength(LIMITS.deckCards);
    expect(withCards(LIMITS.deckCards + 1)).toEqual(tooMany);
    expect(withCards(LIMITS.deckCards * 2)).toEqual(tooMany);
  });

  test('deep nesting is refused', () => {
    expect(outcome('['.repeat(100_000))).toEqual({ kind: 'too-deep' });
    expect(outcome(`${'{"a":'.repeat(100_000)}1${'}'.repeat(100_000)}`)).toEqual({
      kind: 'no-cards',
      format: 'json',
    });
  });

  test.each([' ', '<', '<b ', '_', '*a', '(', '&', '"', '",', '\u0301\u0316'])(
    'a megabyte of %j does not hang, or cost the cards around it',
    (piece) => {
      expect(asRed(`Red:\n- Soup\n- x${piece.repeat(1_000_000)}${'x'.repeat(200)}\n- Hats`)).toEqual(
        expect.arrayContaining(['red Soup', 'red Hats']),
      );
    },
  );
});

test('any text gives a valid deck or a worded refusal', () => {
  const piece = fc.constantFrom(
    ...'\n\n\n,,;\t|"[]{}():&_#* '.split(''),
    ...[
      'red',
      'Green',
      'title',
      'note',
      'type',
      ' - ',
      '1. ',
      '<b>',
      '&#0;',
      '\u0301',
      'Soup',
      '"red":',
      '🍎',
    ],
  );
  const key = fc.constantFrom('red', 'black', 'calls', 'cards', 'text', 'name', 'type', 'pick', 'toString');
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 4 },
      fc.jsonValue({ maxDepth: 0 }),
      fc.array(tie('json'), { maxLength: 3 }),
      fc.dictionary(key, tie('json'), { maxKeys: 3 }),
    ),
  }));
  const text = fc.oneof(
    fc.string({ unit: piece, maxLength: 60, size: 'max' }),
    json.map((data) => JSON.stringify(data)),
  );
  fc.assert(
    fc.property(text, (input) => {
      const result = importDeck(input, { pile: 'green' });
      if (result.ok) expect(parseDeck(result.deck)).toEqual(result.deck);
      const messages = result.ok
        ? result.skipped.map((skip) => where(skip) + reason(skip))
        : [refusalWords(result.refusal)];
      expect(messages.join()).not.toMatch(/undefined|NaN/);
    }),
    { seed: 1, numRuns: 5000 },
  );
});
