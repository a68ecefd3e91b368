import { afterAll, beforeAll, expect, it } from 'vitest';
import { STATES } from '../../../workbench/fixtures/index.ts';
import { Gallery } from '../support/gallery.ts';
import { stillness } from '../support/looks.ts';
import { HARDEST, languageChoosing, setLanguage } from '../support/other-languages.ts';
import { playUntil } from '../support/play.ts';
import { evening } from '../support/test.ts';

// looks.test.ts holds these states to the accessibility rules, with all the others.

const SIZES = [
  [640, 360],
  [1280, 720],
  [1920, 1200],
  [3840, 2160],
];
/** The least height of a card's title in pixels, once a call has shrunk the stage to 640 by 360. */
const LEGIBLE = { 'stage/deciding-of-20': 7, 'stage/deciding-of-4': 12, 'stage/spotlight-of-20': 14 };
const gallery = new Gallery();

beforeAll(() => gallery.open(languageChoosing));
afterAll(() => gallery.close());

function faultsOnStage() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const faults = scrollWidth > innerWidth || scrollHeight > innerHeight ? ['It scrolls'] : [];
  const isInside = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const visible = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  const strip = document.querySelector('.score-strip')?.getBoundingClientRect().top ?? innerHeight;
  for (const card of visible('.stage .upright'))
    if (!isInside(card.getBoundingClientRect(), new DOMRect(0, 0, innerWidth, strip)))
      faults.push(`“${card.textContent}” is not whole`);
  for (const box of visible('.stage :is(.inside, .fitted)'))
    if (box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)
      faults.push(`“${box.textContent}” is clipped`);
  for (const part of visible('.stage :is(li, output, .qr, h1, h2)'))
    if (!isInside(part.getBoundingClientRect(), new DOMRect(0, 0, innerWidth, innerHeight)))
      faults.push(`“${part.textContent}” is off the stage`);
  const broken = visible('.stage img').filter((image) => image.naturalWidth === 0);
  return [...faults, ...broken.map(({ src }) => `${src} is missing`)];
}

it.each([...STATES.keys()].filter((id) => /^(stage\/|languages\/stage)/.test(id) && id !== 'stage/empty'))(
  '%s never scrolls, has every card whole and every title unclipped, and comes to rest',
  async (id) => {
    await gallery.page.setViewportSize({ width: 1280, height: 720 });
    const page = await gallery.show(id);
    await page.waitForFunction(
      () =>
        [...document.querySelectorAll('.picture > span')].every((tile) => tile.children.length > 0) &&
        [...document.images].every(({ complete }) => complete),
    );
    const moving = await page.evaluate(() =>
      document
        .getAnimations()
        .flatMap(({ effect }) => [
          ...(effect.getTiming().iterations === Infinity ? ['for ever'] : []),
          ...effect.getKeyframes().flatMap(Object.keys),
        ]),
    );
    expect(
      moving.filter(
        (name) =>
          !/^(transform|translate|scale|rotate|opacity|visibility|(computedO|o)ffset|easing|composite)$/.test(
            name,
          ),
      ),
    ).toEqual([]);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await stillness(page);
      expect.soft(await page.evaluate(faultsOnStage), `${width}×${height}`).toEqual([]);
      if (width > 640 || !LEGIBLE[id]) continue;
      const sizes = await page
        .locator('.spread .title')
        .evaluateAll((titles) =>
          titles.map(
            (title) =>
              Number.parseFloat(getComputedStyle(title).fontSize) *
              title.closest('li').style.getPropertyValue('--scale'),
          ),
        );
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(LEGIBLE[id]);
    }
    await page.setViewportSize({ width: 1280, height: 720 });
    for (const tag of HARDEST) {
      await setLanguage(page, tag);
      await stillness(page);
      expect.soft(await page.evaluate(faultsOnStage), tag).toEqual([]);
    }
  },
);

it('“Hide the code” takes the address, the code and the QR code off the stage', async () => {
  const page = await gallery.show('stage/lobby');
  const secrets = async () => [
    /windfall\.example|K7QM/.test(await page.locator('body').innerText()),
    await page.locator('.qr').count(),
  ];
  expect(await secrets()).toEqual([true, 1]);
  await page.getByRole('button', { name: 'Hide the code' }).click();
  await expect.poll(secrets).toEqual([false, 0]);
});

it('a television joins as a stage alone, and shows a round in its beats, with sound and with no hand', async () => {
  const friends = await evening({ pageUrl: true });
  const [dana] = await friends.lobby(1);
  const [link] = (await dana.copied('Copy invite')).split('\n');
  const tv = await friends.player({ url: link, viewport: { width: 1280, height: 720 } });
  await tv.context.addInitScript(() => {
    window.sounds = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (...given) {
      sounds++;
      start.apply(this, given);
    };
  });
  await tv.press('Use as a big screen', 'Show the game on this screen');
  await dana.sees('Big screen');
  await dana.judgeFirst();
  await dana.press('Fill the table');
  await expect.poll(() => tv.items('Players').count()).toBe(4);
  await tv.press('Play sound');
  await dana.press('Start game');
  await playUntil([dana], 'Turn all over');
  await expect.poll(() => tv.items('Table').allTextContents()).toEqual(Array(3).fill('face down'));
  const shown = await tv.page.locator('body').textContent();
  expect((await dana.hand()).filter((title) => shown.includes(title))).toEqual([]);

  // Each different thing that the stage shows from now on, in order.
  await tv.page.evaluate(() => {
    window.beats = new Set();
    sounds = 0;
    const text = (selector) =>
      [...document.querySelectorAll(selector)].map((part) => part.textContent).join('');
    const note = () =>
      beats.add(
        document.querySelector('.lit')
          ? 'a card, large'
          : `${text('.taken h2').replace(/.* takes it/, 'taken')} ${text('.score-strip b').includes('1')}`,
      );
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await dana.press('Turn one');
  await tv.page.locator('.lit img').first().waitFor();
  await playUntil([dana], 'Next round');
  await tv.sees('A first card');
  const beats = await tv.page.evaluate(() => [...beats].filter((beat) => beat !== ' false'));
  expect(beats).toEqual(['a card, large', 'And it was played by… false', 'taken false', 'taken true']);
  expect(await tv.page.evaluate(() => sounds)).toBeGreaterThan(0);
});
