import { expect, it } from 'vitest';
import { playToWinner, playUntil } from '../support/play.ts';
import { evening } from '../support/test.ts';

const WEEK_MS = 7 * 24 * 3_600_000;

/** Closes the page, and opens the link with the date a week on. */
async function nextWeek(player, link) {
  await player.page.close();
  await player.context.addInitScript((ms) => {
    const { now } = Date;
    Date.now = () => now() + ms;
  }, WEEK_MS);
  await player.openView(link);
}

async function standings(player) {
  await player.press('Standings');
  const rows = player.page.getByRole('table', { name: 'All time' }).locator('tbody tr');
  await rows.first().waitFor();
  const cells = await rows.evaluateAll((all) =>
    all.map((row) =>
      [row.querySelector('bdi'), ...row.querySelectorAll('td')].map((cell) => cell.textContent),
    ),
  );
  await player.press('Close');
  return Object.fromEntries(cells.map(([name, ...figures]) => [name, figures.map(Number)]));
}

it('a group’s second evening is opened by another member, who lets a waiting newcomer in, and it remembers the first', async () => {
  const friends = await evening({ pageUrl: true });
  const [dana, sam, lee] = await Promise.all(
    ['Dana', 'Sam', 'Lee'].map((name) => friends.player({ name, url: friends.pageUrl })),
  );
  const code = await dana.startRoom();
  const link = `${friends.pageUrl}#${code}`;
  await sam.join(code);
  await sam.press('Write a card');
  await sam.box('Title').fill('The Office Fern');
  await sam.press('Add card', 'Close');
  await dana.setGoal(2);
  await dana.press('Fill the table', 'Start game');
  await playToWinner([dana, sam]);

  await dana.press('Name this room');
  await dana.box('Name of the room').fill('Friday Club');
  await dana.page.keyboard.press('Enter');
  await expect.poll(() => dana.page.evaluate(() => document.activeElement.textContent)).toBe('Standings');
  await sam.sees('This room is now called Friday Club');
  const first = await standings(sam);
  await dana.press('Invite');
  const [namedLink] = (await dana.copied('Copy invite')).match(/http\S+/);
  await dana.press('Close');
  expect(Object.values(first).map(([, , games]) => games)).toEqual([1, 1]);
  for (const player of [sam, dana]) {
    await player.press('Leave');
    await player.button('Go back in').waitFor();
    await player.sees('Friday Club');
  }

  await nextWeek(lee, namedLink);
  await lee.sees('You’re invited to Friday Club');
  await lee.accept();
  await lee.sees('Nobody from Friday Club is here yet');

  await nextWeek(sam, link);
  await sam.sees('Welcome back to Friday Club');
  await sam.press('Join the game');
  await sam.button('Start game').waitFor();
  await lee.sees('1 so far');
  expect(await lee.items('Players').locator('bdi').allTextContents()).toEqual(['Sam', 'Lee']);
  await expect.poll(() => standings(lee)).toEqual(first);

  await nextWeek(dana, friends.pageUrl);
  await dana.press('Open');
  await sam.sees('Dana');
  await sam.press('Add bot', 'Start game');
  const players = [sam, dana, lee];
  await playUntil(players, 'Next round');
  await sam.press('Next round');
  const callbacks = await Promise.all(
    players.map(({ page }) => page.getByText(/^Last time, /).textContent()),
  );
  expect(new Set(callbacks).size).toBe(1);

  await playToWinner(players);
  const second = await standings(lee);
  expect([second.Dana[2], second.Sam[2], second.Lee[2]]).toEqual([2, 2, 1]);
  await expect.poll(() => standings(dana)).toEqual(second);
});
