import { Crowd } from '../../e2e/support/crowd.ts';
import { timeClicks } from '../clicks.ts';
import { ask } from '../client-port.ts';
import { median, noted, percentile, under } from '../figures.ts';
import { USUAL_RULES } from '../table.ts';

export async function measure(evening) {
  const servers = { ...evening.defaults.servers, relay: `${evening.defaults.servers.broker}relay` };
  const host = await evening.player({ extension: evening.copy('chrome-mv3', { servers, pageUrl: '' }) });
  const guest = await evening.player({ extension: undefined, url: 'about:blank' });
  // With no WebRTC, the relay is the only way.
  await guest.context.addInitScript('delete window.RTCPeerConnection');
  await guest.openView(evening.pageUrl);
  const crowd = await Crowd.gather(evening);
  const code = await host.startRoom();
  await guest.join(code);
  await crowd.join(code, 2);
  await ask(host, { type: 'setRules', rules: USUAL_RULES });
  const times = await timeClicks({ players: [host, guest], crowd });
  return [
    noted('Click to paint on another browser through the relay, median (ms)', median(times)),
    under('Click to paint on another browser through the relay, p95 (ms)', percentile(times, 0.95), 80),
  ];
}
