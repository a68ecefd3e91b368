import { expect, it } from 'vitest';
import { range } from '../../support/table.ts';
import { Crowd } from '../support/crowd.ts';
import { axeFaults, layoutFaults } from '../support/looks.ts';
import { playUntil, playWhile } from '../support/play.ts';
import { PANEL } from '../support/player.ts';
import { evening } from '../support/test.ts';
import { tour } from '../support/tour.ts';

const SIZES = {
  narrow: { width: 320, height: 640 },
  popup: { width: 360, height: 600 },
  wide: { width: 600, height: 800 },
  'zoomed to 200%': { width: 320, height: 350 },
};

function inspector() {
  const faults = [];
  const note = (where, found) => faults.push(...found.map((fault) => `${where}: ${fault}`));
  const inspect = async (screen, page) => {
    for (const [name, size] of Object.entries(SIZES)) {
      await page.setViewportSize(size);
      note(`${screen}, ${name}`, await layoutFaults(page));
    }
    await page.setViewportSize(PANEL);
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme });
      note(`${screen}, ${colorScheme}`, await axeFaults(page));
    }
  };
  return { faults, inspect };
}

it('no screen breaks a WCAG rule, light or dark, or is cut off at any width', async () => {
  const { faults, inspect } = inspector();
  await tour(await evening(), inspect);
  expect(faults).toEqual([]);
});

it('nor with twenty players, the longest names and cards in any script, and six variations', async () => {
  const friends = await evening();
  const { faults, inspect } = inspector();
  const dana = await friends.player({ name: 'W'.repeat(24), url: 'tab.html?page=decks' });
  const scripts = ['W', 'م', '漢', 'Ж', '🍎', 'ক'];
  const long = (length, n) => `${n}${scripts[n % scripts.length].repeat(length - `${n}`.length)}`;
  const pile = (count) => range(count).map((n) => ({ title: long(120, n), note: long(300, n) }));
  const deck = { format: 'windfall-deck', version: 1, name: long(60, 0), red: pile(220), green: pile(90) };
  await dana.press('Import');
  await dana.page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'long.json', mimeType: 'text/plain', buffer: Buffer.from(JSON.stringify(deck)) });
  await dana.button('Save as a new deck').waitFor();
  await inspect('preview', dana.page);
  await dana.press('Save as a new deck');

  await dana.openView('popup.html');
  const code = (await dana.startRoom()).replace('-', '');
  const crowd = await Crowd.gather(friends);
  await crowd.join(
    code,
    range(19).map((n) => long(24, n)),
  );
  await dana.press('Decks');
  await dana.toggle(deck.name);
  await dana.toggle('Family', false);
  await inspect('decks', dana.page);
  await dana.press('Close', 'House rules');
  for (const rule of ['2 for 1', 'Judge’s choice', 'Mr. Nobody', 'Fresh hand', 'Opposite', 'Winner judges'])
    await dana.toggle(rule);
  await dana.press('Close');
  await dana.judgeFirst();
  await inspect('lobby', dana.page);

  await dana.press('Start game');
  for (const button of ['Choose this one', 'Turn all over', 'Pick this card', 'Next round']) {
    await playUntil([dana, crowd], button);
    if (button === 'Next round') await dana.press('Hold on');
    await inspect(button, dana.page);
  }
  await playUntil([dana, crowd], 'Play this card');
  await dana.items('Your hand').first().click();
  await inspect('playing', dana.page);
  await dana.menu('End the game');
  await dana.press('End the game');
  await dana.button('Play again').waitFor();
  await inspect('winner', dana.page);
  expect(faults).toEqual([]);
});

it('nor while voting or writing on a blank, with the colours swapped and the clocks running', async () => {
  const { faults, inspect } = inspector();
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
  await inspect('voting', dana.page);

  const field = dana.box('Write your card');
  const blank = dana.items('Your hand').filter({ hasText: 'Blank card' }).first();
  await playWhile([dana], async () => {
    if ((await dana.mainButton()) === 'Play this card' && (await blank.isVisible())) await blank.click();
    return !(await field.isVisible());
  });
  await inspect('writing', dana.page);
  expect(faults).toEqual([]);
});

it('nothing moves for those who ask for less motion, and a choice still shows in forced colours', async () => {
  const dana = await (await evening()).player({ reducedMotion: 'reduce', forcedColors: 'active' });
  await dana.box('Your name').fill('Dana');
  await dana.press('Practise with bots');
  await dana.items('Your hand').first().click();
  const styles = await dana.page.evaluate(() => ({
    animated: [...document.querySelectorAll('body *')].filter(
      (element) => getComputedStyle(element).animationName !== 'none',
    ).length,
    borders: [...document.querySelectorAll('.prompt, .card')]
      .slice(0, 3)
      .map((card) => getComputedStyle(card).borderTopWidth),
  }));
  expect(styles).toEqual({ animated: 0, borders: ['1px', '3px', '1px'] });
});
