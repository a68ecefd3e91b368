// Long evenings in the real extension. The gallery has every screen's looks, but not the pages that hold them.
import { expect, it } from 'vitest';
import { LIMITS } from '../../../lib/core/limits.ts';
import { deckToJson } from '../../../lib/decks/export.ts';
import { longest, longestDeck } from '../../../workbench/fixtures/samples.ts';
import { range } from '../../support/table.ts';
import { Crowd } from '../support/crowd.ts';
import { faultsIn } from '../support/looks.ts';
import { playRound, playUntil, playWhile } from '../support/play.ts';
import { evening } from '../support/test.ts';
import { tour } from '../support/tour.ts';

it('three friends go from the welcome to a lost host, and the side panel and a tab are sound pages', async () => {
  const faults = {};
  await tour(await evening(), async (screen, page) => {
    if (screen === 'welcome' || screen === 'playing') faults[screen] = await faultsIn(page);
  });
  expect(faults).toEqual({ welcome: [], playing: [] });
});

it('twenty play six variations with the longest names and cards, and the popup holds them', async () => {
  const friends = await evening();
  const dana = await friends.player({ name: 'W'.repeat(LIMITS.name), url: 'tab.html?page=decks' });
  const deck = longestDeck();
  await dana.press('Import');
  await dana.page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'long.json', mimeType: 'text/plain', buffer: Buffer.from(deckToJson(deck)) });
  await dana.press('Save as a new deck');

  await dana.openView('popup.html');
  const code = (await dana.startRoom()).replace('-', '');
  const crowd = await Crowd.gather(friends);
  await crowd.join(
    code,
    range(LIMITS.seats - 1).map((nth) => longest(LIMITS.name, nth)),
  );
  await dana.press('Decks');
  await dana.toggle(deck.name);
  await dana.press('All off');
  expect(await faultsIn(dana.page)).toEqual([]);
  await dana.press('Close', 'House rules');
  for (const rule of ['2 for 1', 'Judge’s choice', 'Mr. Nobody', 'Fresh hand', 'Opposite', 'Winner judges'])
    await dana.toggle(rule);
  await dana.press('Close');
  await dana.judgeFirst();

  await dana.press('Start game');
  await playUntil([dana, crowd], 'Pick this card');
  expect(await dana.items('Table').count()).toBe(LIMITS.seats);
  expect(await faultsIn(dana.page)).toEqual([]);
  await playRound([dana, crowd]);
  await playUntil([dana, crowd], 'Play this card');
  await dana.menu('End the game');
  await dana.press('End the game');
  await dana.button('Play again').waitFor();
  expect(Object.keys(await dana.scores())).toHaveLength(LIMITS.seats);
});

it('one player votes with bots and is dealt a blank, with the colours swapped and the clocks running', async () => {
  const dana = await (await evening()).player();
  await dana.startRoom();
  await dana.press('Fill the table', 'House rules');
  for (const rule of ['Everyone votes', 'Wild Apples', 'Apple Turnovers', 'Turn all at once'])
    await dana.toggle(rule);
  await dana.step('Hand size', 'more', '10');
  await dana.step('Goal', 'more', '12');
  await dana.step('Time box', 'more', '20 min');
  await dana.step('Playing timer', 'more', '120 s');
  await dana.press('Close', 'Start game');
  await playUntil([dana], 'Vote for this card');
  expect(await dana.heading()).toContain('min left');

  const field = dana.box('Write your card');
  const blank = dana.items('Your hand').filter({ hasText: 'Blank card' }).first();
  await playWhile([dana], async () => {
    if ((await dana.mainButton()) === 'Play this card' && (await blank.isVisible())) await blank.click();
    return !(await field.isVisible());
  });
});
