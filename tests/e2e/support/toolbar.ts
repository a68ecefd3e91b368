import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { until } from './until.ts';

/** For a player whose real popup and side panel are to be driven. */
export const WITH_TOOLBAR = {
  flags: [
    '--remote-debugging-port=0',
    '--enable-unsafe-extension-debugging',
    '--screen-info={1400x1000}',
    '--window-size=1300,900',
  ],
  viewport: null,
};

async function withSession(player, work) {
  const session = await player.context.browser().newBrowserCDPSession();
  const result = await work(session);
  await session.detach();
  return result;
}

/** Playwright lists a popup or a panel only if it was there when Playwright connected. */
async function attach(player, file) {
  const isIt = ({ url }) => url.endsWith(file);
  const isOpen = (session) =>
    session.send('Target.getTargets').then(({ targetInfos }) => targetInfos.some(isIt));
  await until(() => withSession(player, isOpen), 50);
  const [port] = readFileSync(join(player.profile, 'DevToolsActivePort'), 'utf8').split('\n');
  const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port}`)).contexts();
  player.page = context.pages().find((page) => isIt({ url: page.url() }));
  player.page.on('pageerror', (error) => player.errors.push(error.stack));
}

/** Clicks the extension's button while this tab is in front, and makes the popup the player's view. */
export async function openPopup(player, tab) {
  await tab.bringToFront();
  await withSession(player, async (session) => {
    const { targetInfos } = await session.send('Target.getTargets', { filter: [{ type: 'tab' }] });
    const { targetId } = targetInfos.find(({ url }) => url === tab.url());
    await session.send('Extensions.triggerAction', { id: new URL(player.origin).host, targetId });
  });
  await attach(player, 'popup.html');
}

/** Presses a button that closes the view it is in, which can be before the click is acknowledged. */
export async function pressAndClose(player, name) {
  const closed = player.page.waitForEvent('close');
  await player.press(name).catch((error) => {
    if (!error.message.includes('closed')) throw error;
  });
  await closed;
}

export async function openPanel(player) {
  await pressAndClose(player, 'Open in the side panel');
  await attach(player, 'sidepanel.html');
}

/** What the browser itself says is open. */
export function openViews(player) {
  return player.worker.evaluate(async () =>
    (await chrome.runtime.getContexts({})).map((one) => one.contextType),
  );
}
