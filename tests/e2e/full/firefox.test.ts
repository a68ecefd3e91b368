import { expect, test } from 'vitest';
import { FirefoxPlayer } from '../support/firefox.ts';
import { playRound, playWhile } from '../support/play.ts';
import { evening } from '../support/test.ts';

const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** Plays on, from a verdict, to that round's. */
async function playTo(round, players) {
  await playWhile(players, async () => Number(/\d+/.exec(await players[0].heading())) < round);
  await playRound(players);
}

test('Chromium, Firefox and a phone play in one room, and Firefox takes over as host', async () => {
  const night = await evening({ pageUrl: true });
  const [dana, sam, fay] = await Promise.all([
    night.player(),
    night.player({ url: night.pageUrl, ...PHONE }),
    FirefoxPlayer.launch(night, { name: 'Fay' }),
  ]);
  await dana.startRoom();
  await dana.setGoal(8);
  const invite = await dana.copied('Copy invite');
  await fay.openPopup();
  expect(await fay.layout()).toMatchObject({ width: 360, sticksOut: false });
  await fay.tryToJoin(invite);
  await dana.sees('Fay');
  await sam.join(invite);
  await dana.press('Add bot', 'Start game');
  await playRound([sam, dana, fay]);

  await fay.press('Open in the side panel');
  await fay.use('sidebar');
  await expect.poll(() => fay.views()).not.toContain('popup');
  expect(await fay.layout()).toMatchObject({ sticksOut: false });
  await playTo(2, [sam, dana, fay]);

  await dana.press('Leave');
  await sam.press('Menu');
  await sam.sees(/Connected directly to .?Fay/);
  await sam.press('Close');
  await playTo(3, [sam, fay]);

  // With no view open, Firefox's background page goes on hosting, and even lets somebody in.
  await fay.closeView();
  expect(await fay.views()).toEqual(['background']);
  await dana.press('Go back in');
  // A menu opened any sooner would belong to the home screen, and close with it.
  await dana.items('Players').first().waitFor();
  await dana.press('Menu');
  await dana.sees(/Connected directly to .?Fay/);
  await dana.press('Close');
  await fay.openPopup();
  await playTo(4, [sam, dana, fay]);

  await sam.press('Menu', 'Pause the game');
  await fay.sees('The game is paused.');
  // The point is the verdict's last beat.
  await expect.poll(() => fay.texts('[aria-busy="true"]')).toEqual([]);
  const before = await fay.texts('[aria-label="Players"] > li, .card .title');
  expect(before).not.toEqual([]);
  await fay.closeView();
  await fay.openSidebar();
  await expect.poll(() => fay.texts('[aria-label="Players"] > li, .card .title')).toEqual(before);

  // The overlay's pass is spent, so a frame that full screen had reloaded would be blank.
  const call = await fay.floatOver(`${night.pageUrl}licences.txt`);
  const overlay = await fay.overlayId();
  await call.evaluate(async () => {
    const changed = new Promise((done) => addEventListener('fullscreenchange', done, { once: true }));
    await document.body.requestFullscreen();
    await changed;
  });
  expect(await fay.overlayId()).toBe(overlay);
});

async function withNoBroker() {
  const night = await evening();
  await night.stopBroker();
  return Promise.all([night.player(), FirefoxPlayer.launch(night, { name: 'Fay' })]);
}

test('with no broker, a Firefox guest pairs with a Chromium host', async () => {
  const [dana, fay] = await withNoBroker();
  await dana.box('Your name').fill(dana.name);
  await dana.press('Start a room', 'Pair without a server');
  await fay.openPopup();
  await fay.tryToJoin(await dana.copied('Copy for the chat'));
  const reply = await fay.copied('Copy for the chat');
  // As it does when its user goes to the chat.
  await fay.closeView();

  await dana.box('2. Paste their reply').fill(reply);
  await dana.press('Connect');
  await dana.sees('Paired!');
  await dana.press('Close');
  await dana.sees('Fay');
  await dana.press('Fill the table', 'Start game');
  await fay.openPopup();
  await playRound([dana, fay]);
});

test('with no broker, a Chromium guest pairs with a Firefox host', async () => {
  const [dana, fay] = await withNoBroker();
  await fay.openSidebar();
  await fay.fill('Your name', fay.name);
  await fay.press('Start a room', 'Pair without a server');
  await dana.tryToJoin(await fay.copied('Copy for the chat'));
  await fay.fill('2. Paste their reply', await dana.copied('Copy for the chat'));
  await fay.press('Connect');
  await fay.sees('Paired!');
  await fay.press('Close');
  await fay.sees('Dana');
  await fay.press('Fill the table', 'Start game');
  await playRound([dana, fay]);
});
