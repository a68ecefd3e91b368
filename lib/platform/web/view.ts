import type { ClientPlatform, ViewPlatform } from '../platform.ts';
import { connectToClient, onClientUp, tabClient } from './tabs.ts';

/** `loadClient` fetches the client's code, which a page needs only once somebody starts or joins a room. */
export function webView(loadClient: () => Promise<(platform: ClientPlatform) => void>): ViewPlatform {
  let running = false;
  return {
    surface: 'page',
    connect: connectToClient,
    async wakeClient() {
      const runClient = await loadClient();
      if (running) return;
      running = true;
      runClient(
        tabClient(() => {
          running = false;
        }),
      );
    },
    onClientAwake: onClientUp,
    open: (page) => window.open(`?page=${page}`),
  };
}
