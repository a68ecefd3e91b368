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

/** The same, for what changes no markup, such as a picture's arrival. It looks at every frame. */
export const pollScript = (holds) => `new Promise((resolve) => requestAnimationFrame(function look() {
  if (${holds}) scheduler.postTask(() => resolve(Date.now()), { priority: 'user-blocking' });
  else requestAnimationFrame(look);
}))`;

export const found = (selector) => `document.querySelector(${JSON.stringify(selector)})`;

const eventScript = (type) => `new Promise((resolve) => addEventListener('${type}',
  ({ timeStamp }) => resolve(Date.now() - (performance.now() - timeStamp)), { capture: true, once: true }))`;

/** Milliseconds from the real event of this `type` that `act` causes on `from`, until `painted` resolves on `page`. */
export async function timeFrom(from, type, act, page, painted) {
  await from.evaluate(`void (globalThis.actedAt = ${eventScript(type)})`);
  await page.evaluate(`void (globalThis.paintedAt = ${painted})`);
  await act();
  const paintedAt = await page.evaluate(
    `Promise.race([paintedAt, new Promise((_, fail) => setTimeout(fail, 30000, new Error('Nothing was painted')))])`,
  );
  return paintedAt - (await from.evaluate('actedAt'));
}

export function clickToPaint(button, page, painted) {
  return timeFrom(button.page(), 'click', () => button.click(), page, painted);
}
