import { createServer } from 'node:net';
import { expect, it } from 'vitest';
import { playRound } from './support/play.ts';
import { evening } from './support/test.ts';

const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };

it('a bad name, a mistyped code, a locked room and a dead broker each get their own answer', async () => {
  const friends = await evening();
  const [dana] = await friends.lobby(1);
  const code = await dana.page.getByLabel('Room code').textContent();
  const sam = await friends.player();

  await sam.press('Start a room');
  await sam.sees('Type your name first');
  await sam.box('Your name').fill('S'.repeat(25));
  await sam.press('Start a room');
  await sam.sees('The limit is 24 characters');
  await sam.tryToJoin('K7QM-4XR');
  await sam.sees('A code has 8 letters and digits');
  await sam.tryToJoin('K7QM-4XRP');
  await sam.sees('Nobody has answered yet');
  await sam.sees('check the code');
  await sam.press('Cancel');

  await dana.menu('Lock the room');
  await dana.sees('The room is locked');
  await sam.tryToJoin(code);
  await sam.sees('The host has locked the room');
  await dana.menu('Unlock the room');

  await friends.stopBroker();
  await dana.sees('Can’t reach the server');
  await sam.tryToJoin(code);
  await sam.sees('Can’t reach the server');
  await sam.button('Pair without a server').waitFor();

  const held = [];
  const mute = createServer((socket) => held.push(socket.on('error', () => {})));
  await new Promise((listening) => mute.listen(friends.server.port, '127.0.0.1', listening));
  await sam.press('Cancel');
  await sam.tryToJoin(` ${code.toLowerCase().replace('-', ' ').replaceAll('0', 'o')} `);
  await sam.sees('Looking for the room');
  await sam.sees('The server is slow');
  mute.close();
  for (const socket of held) socket.destroy();

  await friends.startBroker();
  await dana.sees('Paste the invite into');
  // Nobody presses anything.
  await expect.poll(() => dana.items('Players').count()).toBe(2);
});

it('a failed join can be reported after its client has closed, with no name or code in the report', async () => {
  const friends = await evening();
  const [dana] = await friends.lobby(1);
  const code = await dana.page.getByLabel('Room code').textContent();
  const sam = await friends.player();
  await sam.join(code);
  await sam.press('Leave');
  await friends.stopBroker();
  await sam.tryToJoin(code);
  await sam.sees('Can’t reach the server');
  await sam.press('Cancel');
  await expect.poll(() => sam.hasClient()).toBe(false);

  await sam.menu('Settings');
  await sam.press('Check my connection');
  const report = await sam.copied('Copy a report');
  expect(report).toMatch(
    /check broker=failed.*by=admit is=connected.*why=left.*address broker=down.*by=end is=ended why=left/s,
  );
  expect(report).not.toMatch(new RegExp(`Dana|Sam|${code.replace('-', '-?')}|windfall-|127\\.0`));
});

it("an invite takes a name and two clicks, and brings the host's servers, which the guest is shown first", async () => {
  const friends = await evening();
  const dana = await friends.player();
  const elsewhere = { servers: { broker: 'ws://127.0.0.1:1/', ice: [], relayOnly: false }, pageUrl: '' };
  const sam = await friends.player({ extension: friends.copy('chrome-mv3', elsewhere) });
  await dana.box('Your name').fill('Dana');
  await dana.press('Start a room');
  await dana.button('Save the game as a file').waitFor();
  await dana.press('Hide the code');
  const invite = await dana.copied('Copy invite');
  expect(await dana.page.locator('body').innerText()).not.toMatch(/\w{4}-\w{4}/);

  await sam.tryToJoin('Come and play Windfall! Room code: K7QM-4XRP');
  await sam.sees('0.peerjs.com');
  await sam.press('Close');
  await sam.tryToJoin(
    `Dana  19:02\n> ${invite.replace(/.{37}/g, '$&\n> ').replace('-', '–')}\nLee  19:03\nta!`,
  );
  await sam.sees(`127.0.0.1:${friends.server.port}`);
  expect(await sam.hasClient()).toBe(false);
  await sam.press('Use these servers');
  await expect.poll(() => dana.items('Players').count()).toBe(2);
});

async function pair(host, guest) {
  const question = await host.copied('Copy for the chat');
  await guest.tryToJoin(`19:02 Dana: ${question.replace(/.{60}/g, '$&\n')} thanks`);
  await guest.sees('this link won’t come back by itself');
  const reply = await guest.copied('Copy for the chat');
  expect(Math.max(question.length, reply.length)).toBeLessThanOrEqual(500);
  // Back from the chat, with the code still in its box.
  await guest.press('Close', 'Join');
  expect(await guest.copied('Copy for the chat')).toBe(reply);

  await host.page.bringToFront();
  for (const [pasted, answer] of [
    [question, 'That is your own side’s code'],
    [reply.slice(0, -3), 'Part of that code is missing'],
    [reply, 'Paired!'],
  ]) {
    await host.box('2. Paste their reply').fill(pasted);
    await host.press('Connect');
    await host.sees(answer);
  }
  await host.press('Done');
  await guest.button('Leave').waitFor();
}

it('with no broker running, friends pair by pasted codes and play, and one who comes by the broker shares the room', async () => {
  const friends = await evening();
  await friends.stopBroker();
  const [dana, sam, priya] = [await friends.player(), await friends.player(), await friends.player()];
  await dana.box('Your name').fill('Dana');
  await dana.press('Start a room', 'Pair without a server');
  // The popup closes whenever its user goes to the chat.
  await dana.button('Copy for the chat').waitFor();
  await dana.page.close();
  await dana.openView();
  await dana.press('Show it');
  await pair(dana, sam);
  await dana.press('Fill the table', 'Start game');
  await playRound([dana, sam]);
  await dana.press('Hold on');

  await friends.startBroker();
  await dana.press('Invite');
  await dana.sees('Paste the invite into');
  await priya.join(await dana.page.getByLabel('Room code').textContent());
  await dana.press('Close', 'Next round');
  await dana.sees('Round 2');
  await playRound([priya, dana, sam]);
  expect(await sam.scores()).toEqual(await priya.scores());

  await dana.signal('SIGKILL');
  await sam.sees('Ask whoever is hosting for a new pairing code');
  await priya.press('Continue without them');
  await priya.sees('Sam can only come back with a new pairing code from you');
  await priya.press('Pair again');
  const question = await priya.copied('Copy for the chat');
  await sam.press('Pair again');
  await sam.box('Paste the host’s pairing code').fill(question);
  await sam.press('Make my reply');
  await priya.box('2. Paste their reply').fill(await sam.copied('Copy for the chat'));
  await priya.press('Connect', 'Done');
  await sam.sees('Priya is hosting now');
  expect(await sam.scores()).toEqual(await priya.scores());
});

it('a phone joins by the link, and survives a reload, a second tab and a locked screen', async () => {
  const friends = await evening({ pageUrl: true });
  const [dana] = await friends.lobby(1);
  const [link] = (await dana.copied('Copy invite')).split('\n');
  const { default: readQr } = await import('jsqr');
  const pixels = await dana.page.getByRole('img', { name: 'Scan to open' }).evaluate(async (svg) => {
    const image = new Image(400, 400);
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await image.decode();
    const pen = new OffscreenCanvas(400, 400).getContext('2d');
    Object.assign(pen, { fillStyle: '#fff' }).fillRect(0, 0, 400, 400);
    pen.drawImage(image, 0, 0, 400, 400);
    return [...pen.getImageData(0, 0, 400, 400).data];
  });
  expect([readQr(Uint8ClampedArray.from(pixels), 400, 400).data, link.split('#')[0]]).toEqual([
    link,
    friends.pageUrl,
  ]);

  const sam = await friends.player({ ...PHONE, url: link });
  await sam.accept();
  await dana.items('Players').filter({ hasText: 'Sam' }).waitFor();
  await dana.judgeFirst();
  await dana.press('Fill the table', 'Start game');
  const hand = await sam.hand();

  await sam.page.reload();
  expect(await sam.hand()).toEqual(hand);
  const first = sam.page;
  await sam.openView();
  expect(await sam.hand()).toEqual(hand);
  await sam.openTab(`${friends.pageUrl}?page=table`);
  await sam.page.bringToFront();

  // A phone whose screen is locked says that its pages are hidden, and then runs them no more. Here they are
  // hidden already when one of them takes over from the first.
  for (const page of sam.context.pages()) {
    if (page !== first) await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  }
  await sam.menu('Name and face');
  await first.close();
  // A link keeps its order, so once the host has the new face it has also heard that the page is hidden.
  await expect
    .poll(async () => {
      await sam.press('Flamingo');
      return dana.items('Players').getByAltText('🦩').count();
    })
    .toBe(1);
  await sam.press('Close');
  await sam.signal('SIGSTOP');
  await dana.items('Players').filter({ hasText: 'away' }).waitFor();
  await dana.page.waitForTimeout(17_000);
  await dana.sees('Sam to go');
  await sam.signal('SIGCONT');
  await playRound([sam, dana]);
  expect(await dana.items('Players').count()).toBe(4);
});
