import type { ClientPlatform } from '../platform.ts';
import { browser, CLIENT_PORT, portOf, send } from './browser.ts';

/** For Chromium's offscreen document, and Firefox's background page. */
export function extensionClient(home: Pick<ClientPlatform, 'showTurn' | 'retire'>): ClientPlatform {
  return {
    ...home,
    phone: false,
    onView(connected) {
      browser.runtime.onConnect.addListener((port) => port.name === CLIENT_PORT && connected(portOf(port)));
      void send({ note: 'awake' });
    },
    // A browser has one such page, and it is never frozen.
    isHidden: () => false,
    onVisibility: () => {},
    onReplaced: () => {},
  };
}

export function offscreenClient(): ClientPlatform {
  return extensionClient({
    showTurn: (title) => void send({ note: 'turn', title }),
    retire: () => window.close(),
  });
}
