import { appendFileSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { buildOf } from '../../releases/history.ts';
import { playRound, playToWinner, playWhile } from '../support/play.ts';
import { Reader } from '../support/reader.ts';
import { evening } from '../support/test.ts';

let release1 = '';
beforeAll(() => {
  release1 = buildOf(1, 'chrome-mv3');
});

const holdings = async (player) => ({
  hand: (await player.hand()).toSorted(),
  prompt: await player.prompt(),
  scores: await player.scores(),
});

async function nextRound(players, number) {
  await playRound(players);
  await players[0].press('Next round');
  for (const player of players) await player.sees(`Round ${number}`);
}

/** Replaces the extension's folder and reloads it: after a mere restart, Chromium still runs the old service worker. */
async function update(player, today) {
  const manager = await player.openTab('chrome://extensions');
  await manager.evaluate(() => chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true }));
  appendFileSync(join(today, 'background.js'), '\n;globalThis.isUpdated = true;');
  rmSync(player.extension, { recursive: true });
  renameSync(today, player.extension);
  const started = player.context.waitForEvent('serviceworker');
  await manager.evaluate((id) => chrome.developerPrivate.reload(id), new URL(player.origin).host);
  const worker = await started;
  await expect.poll(() => worker.evaluate(() => globalThis.isUpdated)).toBe(true);

  await player.openView();
  const script = await player.page.locator('script[src]').first().getAttribute('src');
  expect([player.extension, release1].map((build) => existsSync(join(build, script)))).toEqual([true, false]);
}

it("release 1 and today's build each host the other, and take over from each other", async () => {
  const friends = await evening();
  const extension = friends.copy(release1);
  const [dana, sam, priya] = await Promise.all(
    [{ extension }, {}, { extension }].map((build) => friends.player(build)),
  );
  const code = await dana.startRoom();
  for (const guest of [sam, priya]) await guest.join(code);
  await dana.setGoal(3);
  await dana.press('Add bot', 'Start game');
  await nextRound([dana, sam, priya], 2);

  const before = await Promise.all([sam, priya].map(holdings));
  await dana.signal('SIGKILL');
  await sam.sees('You’re hosting now');
  await priya.sees('Sam is hosting now');
  expect(await Promise.all([sam, priya].map(holdings))).toEqual(before);
  await nextRound([sam, priya], 3);

  const later = await Promise.all([sam, priya].map(holdings));
  await sam.items('Players').filter({ hasText: 'Priya' }).last().click();
  await sam.press('Make host', 'Make host');
  for (const player of [sam, priya]) await player.sees('The round has started again');
  expect(await Promise.all([sam, priya].map(holdings))).toEqual(later);
  await playToWinner([priya, sam]);
  await sam.sees('wins!');
  expect(await sam.scores()).toEqual(await priya.scores());
});

it('release 1 reads a translated invite, and as host lets the others read their own language', async () => {
  const friends = await evening();
  const [dana, guest] = await Promise.all([
    friends.player({ extension: friends.copy(release1) }),
    friends.player({ name: 'Abuela', locale: 'es' }),
  ]);
  const abuela = new Reader(guest, 'es');
  await abuela.typeName();
  await abuela.press('home.start');
  await guest.sees(abuela.say('lobby.door.open'));
  await dana.join(await abuela.copied('lobby.copyInvite'));
  await dana.sees('Abuela');
  await dana.press('Leave');
  await abuela.press('common.leave');

  await abuela.join(await dana.startRoom());
  await dana.judgeFirst();
  await dana.press('Fill the table', 'Start game');
  expect(await guest.prompt()).toBe(abuela.titleOf(await dana.prompt()));
  const played = abuela.englishOf(await abuela.play());
  await dana.press('Turn all over');
  await expect.poll(() => dana.items('Table').locator('.title').allTextContents()).toContain(played);
});

it("a profile that release 1 wrote is opened whole by today's build, which goes back to its seat", async () => {
  const friends = await evening();
  const [dana, sam] = await Promise.all([
    friends.player(),
    friends.player({ extension: friends.copy(release1) }),
  ]);

  await sam.openView('tab.html?page=decks');
  await sam.press('New deck');
  await sam.box('Deck name').fill('Heirloom');
  await sam.box('Title').fill('Тётя Оля 🍰');
  await sam.press('Add card');
  await sam.sees('1 red card');
  await sam.box('Title').fill('Half a thou');
  await sam.hasStored('Half a thou');
  await sam.page.close();
  await sam.openView();
  await sam.menu('Settings');
  await sam.toggle('Single-key shortcuts', false);
  await sam.press('Close');
  await sam.startRoom();
  await sam.press('House rules');
  await sam.toggle('Mr. Nobody');
  await sam.box('Name for this mix').fill('Friday rules');
  await sam.press('Save', 'Back to the plain game', 'Close', 'Leave');

  await sam.join(await dana.startRoom());
  await dana.judgeFirst();
  await dana.press('Fill the table', 'Start game');
  const [card] = await sam.hand();
  await playWhile([dana, sam], async () => (await sam.scores()).Sam === 0, {
    next: false,
    favourite: () => card,
  });
  await dana.press('Next round');
  await sam.sees('Round 2');
  const before = await holdings(sam);

  await update(sam, friends.copy('chrome-mv3'));
  await sam.sees('Round 2');
  expect(await holdings(sam)).toEqual(before);
  await nextRound([sam, dana], 3);

  await sam.press('Leave');
  expect(await sam.box('Your name').inputValue()).toBe('Sam');
  await sam.menu('Settings');
  expect(await sam.page.getByRole('checkbox', { name: 'Single-key shortcuts' }).isChecked()).toBe(false);
  await sam.press('Close');
  await sam.startRoom();
  await sam.press('House rules', 'Friday rules', 'Close');
  await sam.items('Rules in force').filter({ hasText: 'Mr. Nobody' }).waitFor();
  await sam.openView('tab.html?page=decks');
  await sam.box('Title of Тётя Оля 🍰').waitFor();
  expect(await sam.box('Deck name').inputValue()).toBe('Heirloom');
  expect(await sam.box('Title').inputValue()).toBe('Half a thou');
  expect(Object.keys(await sam.records()).filter((key) => key.startsWith('set-aside/'))).toEqual([]);
});
