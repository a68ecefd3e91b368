// A poor phone, made through the DevTools protocol.

import { HIDDEN_ADDRESSES } from '../../scripts/chromium-flags.ts';
import { withNoAddressPopup } from '../e2e/support/player.ts';

export const TOUCH = {
  extension: undefined,
  flags: [withNoAddressPopup(HIDDEN_ADDRESSES)],
  viewport: { width: 390, height: 740 },
  isMobile: true,
  hasTouch: true,
};

const BYTES_A_SECOND = 1_600_000 / 8;
const SLOW_LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};

/** A new tab with a quarter of the CPU and the slow link, which holds for its sockets and WebRTC too. */
export async function openSlowTab(player) {
  const session = await openTabWith(player, SLOW_LINK);
  await slowServiceWorkers(session);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

export async function openDistantTab(player, latency) {
  await openTabWith(player, { offline: false, latency, downloadThroughput: -1, uploadThroughput: -1 });
}

async function openTabWith(player, conditions) {
  player.page = await player.context.newPage();
  const session = await player.context.newCDPSession(player.page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', conditions);
  return session;
}

/** A service worker's requests escape its page's throttle. It gets one of its own, before it runs. */
async function slowServiceWorkers(session) {
  const calls = [
    { method: 'Network.enable' },
    { method: 'Network.emulateNetworkConditions', params: SLOW_LINK },
    { method: 'Runtime.runIfWaitingForDebugger' },
  ];
  session.on('Target.attachedToTarget', async ({ sessionId }) => {
    for (const [id, call] of calls.entries())
      await session.send('Target.sendMessageToTarget', {
        sessionId,
        message: JSON.stringify({ id, ...call }),
      });
  });
  await session.send('Target.setAutoAttach', {
    autoAttach: true,
    waitForDebuggerOnStart: true,
    filter: [{ type: 'service_worker' }],
  });
}
