import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { STATES } from '../../../workbench/fixtures/index.ts';
import { everyComponent, Gallery } from '../support/gallery.ts';
import { expectEveryWordRedrawn, listenIn } from '../support/language.ts';
import { AXE, faultsIn } from '../support/looks.ts';
import { faultsInOtherLanguages, languageChoosing } from '../support/other-languages.ts';
import { PANEL } from '../support/player.ts';
import { faultsAtOtherSizes, setTextSize, textSizing } from '../support/sizes.ts';

const ids = [...STATES.keys()];
const drawnIn = new Map();
const gallery = new Gallery();

/** Two pages take the states in turn, so that one is examined while the other loads. */
const lanes = [];

beforeAll(async () => {
  await gallery.open(listenIn, textSizing, languageChoosing);
  for (const _ of [0, 1]) lanes.push({ page: await gallery.browser.newPage() });
  // Sent and compiled once, rather than for every state.
  for (const { page } of lanes) await page.addInitScript(AXE);
});
afterAll(() => gallery.close());

async function show(id, page = gallery.page) {
  await gallery.show(id, page);
  drawnIn.set(id, await page.evaluate(() => [...globalThis.drawn]));
  return page;
}

/** Starts on a state, unless that has been done. Its lane's `faults` are to come. */
function examine(id) {
  const lane = lanes[ids.indexOf(id) % lanes.length];
  if (lane.id === id) return lane;
  lane.id = id;
  lane.faults = Promise.allSettled([lane.faults]).then(async () => {
    await show(id, lane.page);
    return [
      ...(await faultsIn(lane.page)),
      ...(await faultsAtOtherSizes(lane.page, id)),
      ...(await faultsInOtherLanguages(lane.page)),
    ];
  });
  // A failure is for the state's own test to report, if that is run.
  lane.faults.catch(() => {});
  return lane;
}

// One test for all three, since loading a state takes about as long as checking it.
describe('breaks no WCAG rule, light or dark, is cut off at no size and in no language, and follows a change of language', () => {
  it.each(ids)('%s', async (id) => {
    const { page, faults } = examine(id);
    const next = ids[ids.indexOf(id) + 1];
    if (next) examine(next);
    expect.soft(await faults).toEqual([]);
    await expectEveryWordRedrawn(page);
  });
});

describe('the room on the screen', () => {
  const showAt = async (id, width, height) => {
    await gallery.page.setViewportSize({ width, height });
    return gallery.show(id);
  };
  const quips = () => gallery.page.locator('[aria-label="Your hand"] .note:visible').count();

  it('shows every quip of a hand in a tall panel, and only the chosen one in a popup or in large text', async () => {
    const page = await showAt('play/card-chosen', 360, 900);
    await expect.poll(quips).toBe(5);
    await setTextSize(page, 150);
    await expect.poll(quips).toBe(1);
    await showAt('play/card-chosen', 360, 600);
    await expect.poll(quips).toBe(1);
  });

  it('keeps the focus and the choice through a turn of the phone', async () => {
    const page = await showAt('play/card-chosen', 390, 844);
    const card = page.getByRole('list', { name: 'Your hand' }).getByRole('button').nth(1);
    await card.click();
    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(() => card.evaluate((face) => face.offsetHeight > face.offsetWidth)).toBe(true);
    expect(await card.evaluate((face) => face.matches(':focus[aria-pressed="true"]'))).toBe(true);
  });

  it('doubles the text from Settings', async () => {
    const page = await showAt('connection/settings', 360, 800);
    for (let step = 0; step < 5; step++)
      await page.getByRole('button', { name: 'Text size: larger' }).click();
    expect(await page.getByRole('status', { name: 'Text size' }).textContent()).toBe('200%');
    expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe('30px');
  });
});

it('every component is drawn in some state', async () => {
  for (const id of ids) if (!drawnIn.has(id)) await show(id);
  const drawn = new Set([...drawnIn.values()].flat());
  expect(drawn.size).toBeGreaterThan(0);
  expect(everyComponent().filter((component) => !drawn.has(component))).toEqual([]);
});

it('nothing moves for those who ask for less motion, and a choice still shows in forced colours', async () => {
  const page = await gallery.browser.newPage({
    viewport: PANEL,
    reducedMotion: 'reduce',
    forcedColors: 'active',
  });
  await gallery.show('play/card-chosen', page);
  const styles = await page.evaluate(() => ({
    animated: [...document.querySelectorAll('body *')].filter(
      (element) => getComputedStyle(element).animationName !== 'none',
    ).length,
    borders: [...document.querySelectorAll('.prompt, .card')]
      .slice(0, 4)
      .map((card) => getComputedStyle(card).borderTopWidth),
  }));
  expect(styles).toEqual({ animated: 0, borders: ['1px', '1px', '1px', '3px'] });
});
