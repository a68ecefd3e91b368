import { expect, it } from 'vitest';
import { playRound, playToWinner } from '../support/play.ts';
import { codeOf, holdings, secondRound } from '../support/second-round.ts';
import { evening } from '../support/test.ts';

const isAway = (player, name) =>
  player.items('Players').filter({ hasText: name }).getByText('away').isVisible();

it('the game goes on to a winner through a restarted browser, an update, a cut link and a stopped broker', async () => {
  const [friends, dana, sam, priya] = await secondRound();
  const before = await holdings(priya);
  const comesBack = async (mishap, remedy) => {
    await mishap();
    await expect.poll(() => isAway(dana, 'Priya')).toBe(true);
    await remedy();
    await expect.poll(() => isAway(dana, 'Priya')).toBe(false);
  };

  // No view is open, and nothing is clicked.
  await comesBack(
    () => priya.quit(),
    () => priya.launch({ openView: false }),
  );
  await priya.openView();
  expect(await holdings(priya)).toEqual(before);

  // WebRTC's packets all pass through the network process, so stopping that cuts the link without a word.
  await comesBack(
    () => priya.signal('SIGSTOP', ({ type }) => type.includes('NetworkService')),
    async () => {
      await priya.sees('Lost touch with the host');
      await priya.playCard();
      await priya.signal('SIGCONT');
    },
  );
  await priya.sees('You played');
  expect(await priya.hand()).toHaveLength(4);

  const settings = await priya.openTab('chrome://extensions');
  await settings.evaluate(() =>
    chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true }),
  );
  const worker = priya.context.waitForEvent('serviceworker');
  await settings.evaluate((id) => chrome.developerPrivate.reload(id), new URL(priya.origin).host);
  await worker;
  await expect.poll(() => priya.hasClient()).toBe(true);
  await priya.openView();
  await priya.sees('You played');
  await expect.poll(() => priya.page.getByRole('alert').count()).toBe(0);

  await friends.stopBroker();
  await playToWinner([dana, sam, priya]);
  await priya.sees('wins!');
});

it('the host pauses, skips, hands over, removes, lets in, gives a seat away and ends the game', async () => {
  const [friends, dana, sam, priya] = await secondRound();
  await priya.menu('Pause the game');
  await sam.sees('The game is paused');
  await sam.press('Resume');
  await priya.menu('Be right back');
  await dana.sees('back soon');
  await priya.press('I’m back');

  const onPlayer = async (by, name, ...buttons) => {
    await by.items('Players').filter({ hasText: name }).last().click();
    for (const button of buttons)
      await by.page.getByRole('dialog').getByRole('button', { name: button, exact: true }).click();
  };
  await expect.poll(() => dana.page.getByText('back soon').count()).toBe(0);
  await onPlayer(dana, 'Priya', 'Skip Priya');
  await priya.sees('You’re in from the next round');
  await onPlayer(dana, 'Sam', 'Make host', 'Make host');
  await priya.sees('Sam is hosting now');

  await onPlayer(sam, 'Dana', 'Remove', 'Remove');
  await dana.sees('The host has removed you');
  const code = await codeOf(sam);
  await dana.tryToJoin(code);
  await dana.sees('The host has removed you');

  const { Priya: score } = await sam.scores();
  const hand = await priya.hand();
  const laptop = await friends.player({ name: 'New laptop' });
  await laptop.page.getByLabel('Only watch').check();
  await laptop.tryToJoin(code);
  await laptop.sees('The host has to let you in');
  await sam.press('Let in');
  await laptop.sees('You’re watching');
  await priya.quit();
  await expect.poll(() => isAway(sam, 'Priya')).toBe(true);
  await onPlayer(sam, 'Priya', 'New laptop', 'Give the seat');
  expect([await laptop.hand(), (await laptop.scores()).Priya]).toEqual([hand, score]);

  await sam.press('Leave');
  await laptop.sees('Everyone else is away');
  await laptop.press('Play on with bots');
  await laptop.menu('End the game');
  await laptop.press('End the game');
  await laptop.button('Play again').waitFor();
});

it('a seat survives leaving, practising, and a room of one’s own', async () => {
  const [, dana, , priya] = await secondRound();
  const [before, code] = [await holdings(priya), await codeOf(dana)];
  await priya.press('Leave', 'Practise with bots');
  await priya.sees('Any card is allowed');
  await priya.press('Leave');
  await priya.sees('Your game with Dana and Sam');
  await priya.startRoom();
  await priya.press('Leave');
  await priya.sees('Your last game');
  await priya.join(code);
  // The seat comes first, and the words on its cards once the decks have loaded.
  await expect.poll(() => holdings(priya)).toEqual(before);
});

it('a full disk does not stop the game, and a damaged or newer record is set aside with a message', async () => {
  const friends = await evening();
  const dana = await friends.player({ url: friends.pageUrl });
  const sam = await friends.player();
  const session = await dana.context.newCDPSession(dana.page);
  const setQuota = (quotaSize) =>
    session.send('Storage.overrideQuotaForOrigin', { origin: new URL(friends.pageUrl).origin, quotaSize });
  await setQuota(1);
  await dana.page.reload();
  await sam.join(await dana.startRoom());
  await dana.press('Fill the table', 'Start game');
  await dana.sees('can’t save this room');
  await playRound([dana, sam]);
  await setQuota(undefined);

  await sam.press('Leave');
  await sam.button('Go back in').waitFor();
  await expect.poll(() => sam.hasClient()).toBe(false);
  await sam.page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('windfall'));
    const records = database.transaction('records', 'readwrite').objectStore('records');
    const room = (await done(records.getAllKeys())).find((key) => key.startsWith('room/'));
    await done(records.put({ version: 99, value: 'precious' }, room));
  });
  await sam.press('Go back in');
  await sam.sees('saved by a newer Windfall');
  await sam.menu('Settings');
  const download = sam.page.waitForEvent('download');
  await sam.press('Save a copy of what was set aside');
  expect((await (await (await download).createReadStream()).toArray()).join()).toContain('precious');
});
