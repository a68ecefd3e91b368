import { expect, onTestFinished } from 'vitest';
import { HIDDEN_ADDRESSES } from '../../../scripts/chromium-flags.ts';
import { Evening } from './evening.ts';
import { withNoAddressPopup } from './player.ts';

/** An evening that ends with the test, which fails if any page in Chromium threw. */
export async function evening(options) {
  const begun = await Evening.begin({ ...options, flags: [withNoAddressPopup(HIDDEN_ADDRESSES)] });
  onTestFinished(async () => {
    await begun.close();
    expect(begun.players.flatMap(({ errors }) => errors)).toEqual([]);
  });
  return begun;
}
