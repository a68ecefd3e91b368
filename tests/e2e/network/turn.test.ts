import { expect, test } from 'vitest';
import { SERVER } from '../support/nat.ts';
import { playRound } from '../support/play.ts';
import { LOGIN, TURN } from './coturn.ts';
import { expectCheck, saveServers, town } from './town.ts';

async function isBlocked(guest, code, cause) {
  await guest.tryToJoin(code);
  await guest.sees('a network between you and the host blocks the way');
  await expectCheck(guest, 'The broker, which introduces players, answered', cause, 'The host answered, but');
}

/** Returns the new room's invite. */
async function startWithTurn(host, address, options) {
  await saveServers(host, { 'TURN server': address, ...LOGIN }, options);
  await host.press('Close');
  await host.startRoom();
  return host.copied('Copy invite');
}

async function agreeAndPlay(host, guest, invite, turnPort) {
  await guest.tryToJoin(invite);
  const question = guest.page.getByRole('dialog', { name: 'This invite uses its own servers' });
  await question.getByText(`${SERVER}:${turnPort}`, { exact: true }).waitFor();
  await guest.press('Use these servers');
  await guest.button('Leave').waitFor();
  await host.press('Fill the table', 'Start game');
  await playRound([guest, host]);
}

test('behind symmetric NAT the check names the cause, and a TURN server lets the guest in', async () => {
  const { behind } = await town();
  const [host, guest] = await Promise.all([behind('ordinary', 'Dana'), behind('symmetric', 'Sam')]);
  await isBlocked(guest, await host.startRoom(), 'Your router changes its outside port');
  await host.press('Leave');

  await saveServers(host, { 'TURN server': TURN.udp, ...LOGIN, 'TURN password': 'a slip' });
  await expectCheck(host, 'your browser knows its outside address', 'turned down that username and password');
  await agreeAndPlay(host, guest, await startWithTurn(host, TURN.udp), 3478);
});

test('Firefox too tells symmetric NAT, and gets in through TURN', async () => {
  const { behind, firefoxBehind } = await town();
  const [host, guest] = await Promise.all([behind('ordinary', 'Dana'), firefoxBehind('symmetric', 'Fay')]);
  await guest.press('Menu', 'Settings', 'Your own servers');
  for (const [label, value] of Object.entries({
    'TURN server': TURN.udp,
    ...LOGIN,
    'TURN password': 'a slip',
  })) {
    await guest.fill(label, value);
  }
  await guest.press('Save');
  await guest.sees('Saved.');
  await guest.press('Check my connection');
  await guest.sees('This tests your own side');
  expect((await guest.texts('.findings li')).join()).toMatch(
    /changes its outside port.*turned down that username/,
  );
  await guest.press('Close');

  await guest.tryToJoin(await startWithTurn(host, TURN.udp));
  await guest.press('Use these servers');
  await host.sees('Fay');
  await host.press('Fill the table', 'Start game');
  await playRound([host, guest]);
});

test('with UDP blocked the check names the cause, and TURN works over TCP and over TLS', async () => {
  const { behind } = await town();
  const [host, guest] = await Promise.all([behind('no-udp', 'Dana'), behind('no-udp', 'Sam')]);
  await isBlocked(guest, await host.startRoom(), 'This network probably blocks UDP');
  await host.press('Leave');
  await agreeAndPlay(host, guest, await startWithTurn(host, TURN.tcp), 3478);

  await guest.press('Leave');
  await host.press('Leave');
  await agreeAndPlay(host, guest, await startWithTurn(host, TURN.tls), 443);
  await host.menu('Settings');
  await expectCheck(host, 'The TURN server accepted you');
});

test('“relay only” keeps one’s addresses out of all that the other side is sent', async () => {
  const { behind, night } = await town();
  const [host, guest] = await Promise.all([behind('ordinary', 'Dana'), behind('ordinary', 'Sam')]);
  // On the web page, unlike in the extension, a test can see what arrives from the broker.
  let heard = '';
  const page = await guest.openView(night.pageUrl);
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      heard += payload;
    }),
  );

  // Ordinary routers need no TURN server, and then the address does show.
  await guest.join(await host.startRoom());
  expect(heard).toContain(host.home.outside);
  await guest.press('Leave');
  await host.press('Leave');

  const invite = await startWithTurn(host, TURN.udp, { relayOnly: true });
  heard = '';
  await agreeAndPlay(host, guest, invite, 3478);
  expect(new Set(heard.match(/(?<= typ )\w+/g))).toEqual(new Set(['relay']));
  expect(heard).not.toContain(host.home.outside);
  expect(heard).not.toContain(host.home.inside);
});
