import { axeFaults, layoutFaults } from './looks.ts';
import { PANEL } from './player.ts';

/** Hands the page of a gallery a way to change its settings. */
export const textSizing = {
  name: 'text-sizing',
  enforce: 'pre',
  transform: {
    filter: { id: /\/components\/state\/settings\.ts$/ },
    handler: (code) => `${code}\nObject.assign(globalThis, { changeSettings });`,
  },
};

export function setTextSize(page, textSize) {
  return page.evaluate((textSize) => void globalThis.changeSettings({ textSize }), textSize);
}

const WIDE = {
  'a small phone on its side': { width: 667, height: 375 },
  'a phone on its side': { width: 844, height: 390 },
  'a tablet': { width: 768, height: 1024 },
  'a tablet on its side': { width: 1024, height: 768 },
  'a monitor': { width: 1920, height: 1080 },
  'a laptop': { width: 1280, height: 720 },
};

/** One state for each way in which a screen is put together. The rest differ from these only in their words. */
const WIDE_STATES = [
  /^phases\/(choosing|writing|judging)-judge|^phases\/(countdown|voting)-player|^phases\/playing-(judge|watcher)/,
  /^play\/(card-|hand-|out-of-patience|all-face-down|picking|judge-lingers|you-take-it|verdict-held|practice-tip)/,
  /^variations\/(second-card|race-for|two-for-one|colours-swapped|blank-|votes-tied)/,
  /^crowd\/(lobby|choosing|playing|face-down|picking|nineteen-cards|twenty-scores|verdict)$/,
  /^(interruptions\/trouble-stranded|lobby\/host|home\/(first|invitation|eight-rooms-listed))$/,
];
/** Standing cards in each of their colours. */
const AXE_STATES = /^(play\/(card-chosen|picking|you-take-it|all-face-down)|phases\/playing-judge)$/;
const LARGE_TEXT_STATES = /^(home|lobby|phases|play|variations|crowd|editor)\/|^connection\/settings/;

/** What is wrong in the wide layouts and with the text at 200%. It leaves the page as a panel. */
export async function faultsAtOtherSizes(page, id) {
  // The big table has no `data-room`, and tests of its own.
  if (!(await page.evaluate(() => 'room' in document.documentElement.dataset))) return [];
  const faults = [];
  async function check(where, size) {
    await page.setViewportSize(size);
    const found = [...(await layoutFaults(page)), ...(await page.evaluate(cardFaults))];
    faults.push(...found.map((fault) => `${where}: ${fault}`));
  }
  const isWide = WIDE_STATES.some((states) => states.test(id));
  if (isWide) for (const [name, size] of Object.entries(WIDE)) await check(name, size);
  if (isWide && AXE_STATES.test(id)) {
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme });
      faults.push(...(await axeFaults(page)).map((fault) => `a laptop, ${colorScheme}: ${fault}`));
    }
  }
  if (id === 'play/card-chosen') await check('a popup', { width: 360, height: 600 });
  if (isWide || LARGE_TEXT_STATES.test(id)) {
    await setTextSize(page, 200);
    if (isWide) await check('a laptop at 200%', WIDE['a laptop']);
    await check('a panel at 200%', PANEL);
    await setTextSize(page, 100);
  }
  await page.setViewportSize(PANEL);
  return faults;
}

/** Runs in the page. A card is whole if it holds its title, is not covered, and is cut by nothing but a scroll. */
function cardFaults() {
  const root = document.documentElement;
  const screen = document.querySelector('.in-play');
  if (!screen) return [];
  const faults = [];
  const holds = (outer, inner) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const all = (selector) => [...screen.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const view = { left: 0, top: 0, right: root.clientWidth, bottom: root.clientHeight };
  const isWide = root.matches('[data-room~="wide"]');
  const isLarge = root.style.getPropertyValue('--text-size') !== '1';
  // Scrolling is fair for the longest cards, for large text, and on a phone for a crowd or under a notice.
  const isBusy = all('.spread .card').length > 7 || all('.notice, .field, .tip, .played-card').length > 0;
  const mayScroll =
    isLarge ||
    all('.title').some(({ textContent }) => textContent.length > 60) ||
    (root.matches('[data-room~="short"]') && (isBusy || all('.winning').length > 1));

  for (const card of all(`.spread .card, .winning, ${isWide ? '.prompt .side' : '.prompt'}`)) {
    const title = card.querySelector('.title');
    const say = (fault) => faults.push(`“${title?.textContent.slice(0, 20)}” ${fault}`);
    const box = card.getBoundingClientRect();
    if (box.left < -1 || box.right > view.right + 1) say('runs off the side');
    if (title) {
      const range = document.createRange();
      range.selectNodeContents(title);
      const scrolls = card.scrollHeight > card.clientHeight && card.matches('.prompt');
      if (!scrolls && !holds(box, range.getBoundingClientRect())) say('runs off its card');
      if (Number.parseFloat(getComputedStyle(title).fontSize) < 11) say('is too small to read');
    }
    if (mayScroll) continue;
    if (isWide && card.offsetHeight < 0.8 * card.offsetWidth && !card.matches('.written'))
      say('is not standing');
    for (let outer = card.parentElement; outer; outer = outer.parentElement) {
      const clips = outer.clientHeight > 0 && getComputedStyle(outer).overflowY !== 'visible';
      if (clips && !holds(outer.getBoundingClientRect(), box))
        say(`is cut by .${outer.className || outer.localName}`);
    }
    const middle = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!card.contains(middle)) say('is covered');
  }
  const [main] = all('[data-main]');
  if (main && (isWide || !isLarge) && !holds(view, main.getBoundingClientRect()))
    faults.push('The main button is out of sight');
  return faults;
}
