import { expect, it } from 'vitest';
import { range } from '../support/table.ts';
import { workbook } from '../support/workbook.ts';
import { playRound } from './support/play.ts';
import { evening } from './support/test.ts';

it('the columns of a form’s responses are mapped, and a round is played with its cards', async () => {
  const [dana] = await (await evening()).lobby(1);
  const panel = dana.page;
  const ideas = [
    ...range(40).map((n) => ['Red card', `Idea ${n}`]),
    ...range(20).map((n) => ['Green card', `Word ${n}`]),
  ];
  const rows = [
    ['Timestamp', 'Your name', 'Red or green?', 'What should it say?'],
    // The padding makes the sheet big enough that a library might unpack it in a worker, which the policy forbids.
    ...ideas.map((idea, n) => ['3/14/2026 18:02', `Friend ${n}${' '.repeat(10_000)}`, ...idea]),
  ];
  const page = await dana.openView('tab.html?page=decks');
  const choice = (name) => page.getByRole('combobox', { name: `What is ${name}`, exact: true });
  await dana.press('Import');
  const buffer = Buffer.from(workbook({ Responses: rows }));
  await page.getByLabel('Choose a file').setInputFiles({ name: 'Ideas.xlsx', mimeType: '', buffer });

  await dana.sees('What is in each column');
  const roles = await page.getByRole('combobox').evaluateAll((all) => all.map(({ value }) => value));
  expect(roles).toEqual(['skip', '', 'pile', '']);
  expect(await dana.button('Save as a new deck').isDisabled()).toBe(true);
  await choice('Your name').selectOption('Leave out');
  await choice('What should it say?').selectOption('Cards');
  await dana.sees('40 red cards, 20 green cards');
  await dana.press('Later');
  await choice('Word 0').selectOption('Leave out');
  await dana.sees('40 red cards, 19 green cards');
  await dana.press('Save as a new deck');
  await dana.box('Deck name').waitFor();
  await page.close();
  dana.page = panel;
  await panel.bringToFront();

  await dana.press('Fill the table', 'Decks', 'All off');
  await dana.toggle('Ideas');
  await dana.press('Close', 'Start game');
  await expect.poll(() => dana.hand()).toEqual(Array(5).fill(expect.stringMatching(/^Idea \d+$/)));
  expect(await dana.prompt()).toMatch(/^Word \d+$/);
  await playRound([dana]);
  await dana.button('Next round').waitFor();
});
