import { expect, it } from 'vitest';
import { fitText, LEADING } from '../../components/screens/results/keepsake/fit-text.ts';
import { LIMITS } from '../../lib/core/limits.ts';
import { breadthOf } from '../../lib/core/plain-text.ts';
import { longest } from '../../workbench/fixtures/samples.ts';

const linesOf = (words, width) => fitText(words, { width, height: 100, size: 1 }, breadthOf);

it.each([
  ['Wet Socks', 6, ['Wet', 'Socks']],
  ['Hide-and-Seek', 9, ['Hide-and-', 'Seek']],
  ['我的外套口袋', 8, ['我的外套', '口袋']],
  ['朝のコーヒー', 8, ['朝の', 'コーヒー']],
  ['Samの勝ち！', 9, ['Samの勝', 'ち！']],
])('the keepsake breaks “%s” where its script allows, before it shrinks it', (words, width, lines) => {
  expect(linesOf(words, width)).toEqual({ lines, size: 1 });
});

const ROOM = { width: 200, height: 100, size: 40 };
const widthOf = (line: string): number => 0.6 * [...line].length;

it.each([0, 1, 2, 3, 4, 5])('the longest title in script %i fits whole', (nth) => {
  const title = longest(LIMITS.title, nth);
  const { lines, size } = fitText(title, ROOM, widthOf);
  expect(lines.join('').replaceAll(' ', '')).toBe(title.replaceAll(' ', ''));
  expect(Math.max(...lines.map(widthOf)) * size).toBeLessThanOrEqual(ROOM.width);
  expect(lines.length * size * LEADING).toBeLessThanOrEqual(ROOM.height);
});

it('a word shrinks before it breaks, and an emoji never breaks', () => {
  expect(fitText('Embarrassing', ROOM, widthOf).lines).toEqual(['Embarrassing']);
  for (const line of fitText('👩🏽‍🚀🇵🇹'.repeat(6), ROOM, widthOf).lines)
    expect(line).toMatch(/^(👩🏽‍🚀|🇵🇹)+$/u);
});
