import { expect, onTestFinished } from 'vitest';
import { Evening } from './evening.ts';

/** An evening that ends with the test, which fails if any page in Chromium threw. */
export async function evening(options) {
  const begun = await Evening.begin(options);
  onTestFinished(async () => {
    await begun.close();
    expect(begun.players.flatMap(({ errors }) => errors)).toEqual([]);
  });
  return begun;
}
