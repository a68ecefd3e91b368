import { axeFaults, layoutFaults, SIZES } from './looks.ts';

/** The longest words, no gaps between words, and right to left. */
export const HARDEST = process.env.WINDFALL_TEST_LANGUAGES?.split(',') ?? ['de', 'ja', 'ar'];

/** Hands the page of a gallery a way to change its language. */
export const languageChoosing = {
  name: 'language-choosing',
  enforce: 'pre',
  transform: {
    filter: { id: /\/lib\/client\/choose-language\.ts$/ },
    handler: (code) => `${code}\nObject.assign(globalThis, { chooseLanguage });`,
  },
};

export async function setLanguage(page, tag) {
  if (!(await page.evaluate((tag) => globalThis.chooseLanguage(tag, true), tag)))
    throw new Error(`There is no ${tag}.`);
}

/** At 320 px, or on a shared screen for the big table. It leaves the page in English. */
export async function faultsInOtherLanguages(page) {
  const isStage = (await page.locator('.stage').count()) > 0;
  await page.setViewportSize(isStage ? { width: 1280, height: 720 } : SIZES.narrow);
  const faults = [];
  for (const tag of HARDEST) {
    await setLanguage(page, tag);
    // No language changes a colour, and that rule takes most of the time.
    const found = [
      ...(await layoutFaults(page)),
      ...(await axeFaults(page, { 'color-contrast': { enabled: false } })),
    ];
    faults.push(...found.map((fault) => `${tag}: ${fault}`));
  }
  await setLanguage(page, 'en');
  return faults;
}
