import { shouldRejoin } from '../../store/last-room.ts';
import { issuePass, redeemPass } from '../../store/overlay-pass.ts';
import type { OverlayWords } from '../../text/overlay.ts';
import { browser, frontTab, onNote } from './browser.ts';

const BADGE = { text: '!', color: '#c62f2b' };

/** Holds no state: Chromium stops its service worker whenever it likes. */
export function runBackground(wakeClient: () => Promise<void>, words: () => Promise<OverlayWords>): void {
  onNote((message, { tab }) => {
    if (message.note === 'wake') return wakeClient();
    if (message.note === 'turn') return showTurn(message.title);
    if (message.note === 'overlay') return setOverlay(message.shown, words(), tab?.id);
    if (message.note === 'redeem') return redeemPass(message.token, tab?.id, Date.now());
    return undefined;
  });
  browser.commands.onCommand.addListener(
    (command) => void (command === 'overlay' && setOverlay('toggle', words())),
  );
  browser.runtime.onInstalled.addListener(({ reason }) => {
    if (reason === 'install')
      void browser.tabs.create({ url: browser.runtime.getURL('tab.html?page=welcome') });
  });
  // The listener only makes sure that this code runs at start-up. It also runs after an update, and on re-enabling.
  browser.runtime.onStartup.addListener(() => {});
  void shouldRejoin(Date.now()).then((should) => (should ? wakeClient() : undefined));
}

export async function openOffscreen(): Promise<void> {
  // Two callers may ask at once, and a second document is refused.
  await navigator.locks.request('offscreen', async () => {
    if (await browser.offscreen?.hasDocument()) return;
    await browser.offscreen?.createDocument({
      url: 'offscreen.html',
      reasons: ['WEB_RTC'],
      justification: 'Keeps the links to the other players open while the popup is closed.',
    });
  });
}

export async function showTurn(title: string | null): Promise<void> {
  const button = browser.action ?? browser.browserAction;
  await button.setBadgeBackgroundColor({ color: BADGE.color });
  await button.setBadgeText({ text: title ? BADGE.text : '' });
  await button.setTitle({ title: title ?? browser.runtime.getManifest().name });
}

/** Firefox reloads a background page the moment that an update arrives, unless somebody is listening. */
export function holdUpdatesWhile(isBusy: () => boolean): () => void {
  let waiting = false;
  const reloadIfFree = (): void => void (waiting && !isBusy() && browser.runtime.reload());
  browser.runtime.onUpdateAvailable.addListener(() => {
    waiting = true;
    reloadIfFree();
  });
  return reloadIfFree;
}

async function setOverlay(
  shown: boolean | 'toggle',
  words: Promise<OverlayWords>,
  askingTab?: number,
): Promise<boolean> {
  try {
    const tabId = askingTab ?? (await frontTab());
    await browser.scripting.executeScript({ target: { tabId }, files: ['/overlay-frame.js'] });
    const address = browser.runtime.getURL(`overlay.html#${await issuePass(tabId, Date.now())}`);
    await browser.scripting.executeScript({
      target: { tabId },
      func: (...args: Parameters<typeof windfallOverlay>) => globalThis.windfallOverlay(...args),
      args: [address, shown, await words],
    });
    return true;
  } catch {
    return false;
  }
}

declare global {
  /** Set by `overlay-frame.js`, in the extension's own world: the page cannot see it. */
  var windfallOverlay: (address: string, shown: boolean | 'toggle', words: OverlayWords) => void;
}
