import { expect, it } from 'vitest';
import { playRound } from '../support/play.ts';
import { codeOf } from '../support/second-round.ts';
import { evening } from '../support/test.ts';

/** Runs in the page. */
async function roundsSaved(player) {
  const [, { value }] = Object.entries(await player.records()).find(([key]) => key.startsWith('room/'));
  return value.history.length;
}

it('a room outlasts two changes of code, a kill and a practice game, and its own code reopens it', async () => {
  const friends = await evening();
  const [dana, cat] = await Promise.all([
    friends.player(),
    friends.player({ name: 'Cat', url: friends.pageUrl }),
  ]);
  await cat.join(await dana.startRoom());
  await dana.press('Fill the table', 'Start game');
  const before = [await cat.hand(), await cat.scores()];

  async function openNewLink() {
    await cat.page.close();
    const old = await codeOf(dana);
    await dana.menu('Change the code');
    await expect.poll(() => codeOf(dana)).not.toBe(old);
    const code = await codeOf(dana);
    await cat.openView(`${friends.pageUrl}#${code}`);
    return code;
  }

  const second = await openNewLink();
  await expect.poll(() => codeOf(cat)).toBe(second);
  await cat.press('Leave');
  await cat.button('Go back in').waitFor();
  const third = await openNewLink();
  await cat.press('Join the game');
  expect([await cat.hand(), await cat.scores()]).toEqual(before);

  await playRound([dana, cat]);
  const scores = await dana.scores();
  // The screen does not wait for the save.
  await expect.poll(() => roundsSaved(dana)).toBe(1);
  await expect.poll(() => cat.scores()).toEqual(scores);
  // In this order, since a table that has seen Cat leave with no points would not list her.
  await dana.signal('SIGKILL');
  await cat.press('Leave');

  await cat.press('Practise with bots', 'Leave');
  await cat.tryToJoin(third);
  await cat.sees('you can also reopen it');
  expect(await cat.button('Go back in').count()).toBe(0);
  await cat.press('Reopen');
  await cat.sees('Round 1');
  expect(await cat.scores()).toEqual(scores);

  // With nobody left to ask, what Dana sees can only come from her save.
  await cat.quit();
  await dana.launch();
  await dana.sees('Round 1');
  expect(await dana.scores()).toEqual(scores);
});
