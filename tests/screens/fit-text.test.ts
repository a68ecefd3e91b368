import { expect, it } from 'vitest';
import { fitText } from '../../components/screens/results/keepsake/fit-text.ts';
import { breadthOf } from '../../lib/core/plain-text.ts';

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
