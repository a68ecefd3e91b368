// Times are taken inside the pages, so that Playwright's delays are no part of them. Date.now is the one clock
// that all browsers share. These are strings because tsx adds helpers to functions, which a page would lack.

/** Resolves with the time after the first frame in which something under `root` has changed and `holds`. */
export const paintScript = (root, holds = 'true') => `new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!(${holds})) return;
    observer.disconnect();
    // A task posted from an animation frame runs once that frame has been painted.
    requestAnimationFrame(() => scheduler.postTask(() => resolve(Date.now()), { priority: 'user-blocking' }));
  });
  observer.observe(${root}, { subtree: true, childList: true, attributes: true, characterData: true });
})`;

export const found = (selector) => `document.querySelector(${JSON.stringify(selector)})`;

const CLICK = `new Promise((resolve) => addEventListener('click',
  ({ timeStamp }) => resolve(Date.now() - (performance.now() - timeStamp)), { capture: true, once: true }))`;

/** Milliseconds from a real click on `button` until `painted`, a paintScript, resolves on `page`. */
export async function clickToPaint(button, page, painted) {
  await button.page().evaluate(`void (globalThis.clickedAt = ${CLICK})`);
  await page.evaluate(`void (globalThis.paintedAt = ${painted})`);
  await button.click();
  const paintedAt = await page.evaluate(
    `Promise.race([paintedAt, new Promise((_, fail) => setTimeout(fail, 30000, new Error('Nothing was painted')))])`,
  );
  return paintedAt - (await button.page().evaluate('clickedAt'));
}
