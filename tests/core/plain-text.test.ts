import fc from 'fast-check';
import { expect, it } from 'vitest';
import { longerThan, plainText } from '../../lib/core/plain-text.ts';

it.each([
  ['\u202egnp.exe', 'gnp.exe'],
  ['  two\n\tlines\u0000 ', 'two lines'],
  ['\u200b\u3164\u200d', ''],
  [`Z${'\u0336'.repeat(50)}`, `Z${'\u0336'.repeat(4)}`],
  ['👩‍👩‍👧 می‌خواهم <b>&amp;', '👩‍👩‍👧 می‌خواهم <b>&amp;'],
])('plain text of %j is %j', (given, plain) => {
  expect(plainText(given)).toBe(plain);
});

it('plain text is already as plain as it gets', () => {
  const isStable = (text) => plainText(plainText(text)) === plainText(text);
  fc.assert(fc.property(fc.string({ unit: 'binary' }), isStable), { seed: 1, numRuns: 3000 });
});

it('an emoji counts as one character', () => {
  expect([longerThan('🍎🍎🍎', 3), longerThan('🍎🍎🍎a', 3)]).toEqual([false, true]);
});
