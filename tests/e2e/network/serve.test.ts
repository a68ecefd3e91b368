import { expect, test } from 'vitest';
import { inviteKey } from '../../../lib/room/invite.ts';
import { serve } from './command.ts';
import { startProxy } from './proxy.ts';
import { town } from './town.ts';

async function meetAt(address, behind) {
  const [host, guest] = await Promise.all([behind('ordinary', 'Dana'), behind('ordinary', 'Sam')]);
  await host.openView(address);
  await host.startRoom();
  const [link] = (await host.copied('Copy invite')).split('\n');
  expect(link.split('#')[0]).toBe(address);

  await guest.openView(link);
  await guest.accept();
  await guest.sees(host.name);
  await host.sees(guest.name);
  return guest;
}

test('`serve` works behind a reverse proxy, under a sub-path', async () => {
  const { internet, night, behind, certificate } = await town();
  await night.stopBroker();
  const { port } = new URL(await serve(internet));
  const guest = await meetAt(await startProxy(certificate, { '/games/windfall/': port }), behind);

  // An HTTPS page may not use a plain broker, and says so at once.
  await guest.press('Leave');
  await guest.tryToJoin(
    inviteKey('K7QM4XRP', { ...night.defaults.servers, relay: `${night.defaults.servers.broker}relay` }),
  );
  await guest.press('Use these servers');
  await guest.sees('may not use a broker whose address starts with ws://');
});
