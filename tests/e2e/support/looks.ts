import { readFileSync } from 'node:fs';
import { PANEL } from './player.ts';

export const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

export const SIZES = {
  narrow: { width: 320, height: 640 },
  popup: { width: 360, height: 600 },
  wide: { width: 600, height: 800 },
  'zoomed to 200%': { width: 320, height: 350 },
};

/** What is wrong with the layout at each size, and with the accessibility in each theme. */
export async function faultsIn(page) {
  const faults = [];
  const note = (where, found) => faults.push(...found.map((fault) => `${where}: ${fault}`));
  for (const [name, size] of Object.entries(SIZES)) {
    await page.setViewportSize(size);
    note(name, await layoutFaults(page));
  }
  await page.setViewportSize(PANEL);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    note(colorScheme, await axeFaults(page));
  }
  return faults;
}

/** Waits for whatever is moving to come to rest. */
export function stillness(page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    // A change of size reaches the layout with the next frame.
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) {
      if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
    }
  });
}

export async function axeFaults(page, rules = {}) {
  await stillness(page);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const { violations } = await page.evaluate(
    // A fault is named by its markup, so axe need not work out selectors.
    (options) => window.axe.run({ ...options, resultTypes: ['violations'], selectors: false }),
    { runOnly: WCAG_AA, rules },
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 90)} ${failureSummary}`),
  );
}

/** Whatever scrolls sideways, a second scrollbar, and any text that a box cuts off. An ellipsis is a choice, not a cut. */
export async function layoutFaults(page) {
  await stillness(page);
  return page.evaluate(() => {
    const faults = [];
    const root = document.querySelector('dialog[open]') ?? document.body;
    for (const box of [
      document.documentElement,
      ...root.querySelectorAll('main, .scroller, .sheet-body, .prompt'),
    ]) {
      if (box.scrollWidth > box.clientWidth + 1) faults.push(`${box.className || 'The page'} is too wide`);
    }
    // A screen scrolls within itself. Only in a very short view does it grow instead, and the page with it.
    const screen = document.querySelector('.screen');
    const { scrollHeight, clientHeight } = document.documentElement;
    const isShort = document.documentElement.matches('[data-room~="short"]');
    const allowed = isShort ? Math.max(clientHeight, screen?.offsetHeight) : clientHeight;
    // A popup asks for its full height, and never scrolls as a page.
    const hasScrollbar = getComputedStyle(document.documentElement).overflowY !== 'hidden';
    if (screen && hasScrollbar && scrollHeight > allowed)
      faults.push(`The page is ${scrollHeight - allowed} px too tall`);
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      const parent = node.parentElement;
      if (!node.data.trim() || !parent.checkVisibility() || parent.closest('.unseen, textarea')) continue;
      if (getComputedStyle(parent).textOverflow === 'ellipsis') continue;
      const range = document.createRange();
      range.selectNode(node);
      const ink = range.getBoundingClientRect();
      let canScroll = false;
      for (let box = parent; box && box !== root.parentElement; box = box.parentElement) {
        const { display, overflowX, overflowY } = getComputedStyle(box);
        if (display === 'contents') continue;
        const { left, right, top, bottom } = box.getBoundingClientRect();
        canScroll ||= overflowY === 'auto';
        // A crowd's seats slide sideways on a phone on its side.
        if (box.matches('.seats') && overflowX === 'auto') break;
        const cutAcross =
          (overflowX !== 'visible' || box === root) && (ink.left < left - 1 || ink.right > right + 1);
        const cutDown =
          overflowY === 'hidden' && !canScroll && (ink.top < top - 1 || ink.bottom > bottom + 1);
        if (cutAcross || cutDown) faults.push(`“${node.data.slice(0, 30)}” is cut off by .${box.className}`);
      }
    }
    const scroller = document.querySelector('.scroller');
    if (scroller && scroller.clientHeight < Math.min(120, scroller.scrollHeight))
      faults.push('No room is left to scroll in');
    return faults;
  });
}
