import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { range } from '../support/table.ts';
import { evening } from './support/test.ts';

async function exported(player, button) {
  const download = player.page.waitForEvent('download');
  await player.press(button);
  return {
    name: (await download).suggestedFilename(),
    mimeType: 'text/plain',
    buffer: readFileSync(await (await download).path()),
  };
}

async function importFile(player, name, content) {
  await player.press('Import');
  await player.page
    .getByLabel('Choose a file')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

async function addCard(player, pile, title, note = '') {
  await player.page.getByRole('radio', { name: pile }).check();
  await player.box('Title').fill(title);
  await player.page.getByRole('textbox', { name: '(optional)' }).fill(note);
  await player.press('Add card');
}

const DESKTOP = { viewport: { width: 1100, height: 800 } };

it('a deck is built in the editor, exported, and imported again unchanged', async () => {
  const dana = await (await evening()).player({ ...DESKTOP, url: 'tab.html?page=decks' });
  await dana.press('New deck');
  await dana.box('Deck name').fill('Book club');
  await addCard(dana, 'Red', '=SUM(A1)', 'Says "hi", twice; <b>bold</b>');
  await addCard(dana, 'Red', 'Тётя Оля 🍰');
  await addCard(dana, 'Red', 'Mistake');
  await addCard(dana, 'Green', 'Damp', 'moist, clammy, dank');
  await addCard(dana, 'Green', 'DAMP');
  await dana.sees('already has a card with this title');

  await dana.box('Title of Mistake').fill('Page 212');
  await dana.page.keyboard.press('Enter');
  await dana.press('Delete =SUM(A1)', 'Undo');
  await dana.box('Search the cards').fill('оля');
  await expect.poll(() => dana.items('Red cards').count()).toBe(1);
  await dana.press('Delete deck', 'Undo');
  await dana.sees('3 red cards, 1 green card');

  const json = await exported(dana, 'Export JSON');
  expect(JSON.parse(json.buffer)).toMatchObject({
    name: 'Book club',
    red: [
      { title: '=SUM(A1)', note: 'Says "hi", twice; <b>bold</b>' },
      { title: 'Тётя Оля 🍰' },
      { title: 'Page 212' },
    ],
    green: [{ title: 'Damp', note: 'moist, clammy, dank' }],
  });
  for (const file of [json, await exported(dana, 'Export CSV')]) {
    await importFile(dana, file.name, file.buffer);
    await dana.press('Save as a new deck');
    expect((await exported(dana, 'Export JSON')).buffer.toString()).toBe(json.buffer.toString());
  }
  await dana.page.reload();
  await expect.poll(() => dana.page.getByRole('button', { name: 'Book club' }).count()).toBe(3);
});

it('an import asks where a file is unclear, shows what it skipped, and stores nothing when it fails', async () => {
  const dana = await (await evening()).player({ ...DESKTOP, url: 'tab.html?page=decks' });
  await importFile(dana, 'broken.json', '{"responses": ["Soup", "A spa');
  await dana.page.getByRole('alert').waitFor();
  await importFile(dana, 'huge.txt', 'x'.repeat(10_000_001));
  await dana.sees('10 MB');

  await dana.box('Or paste cards here').fill('Lighthouses\nWet Paint\nwet paint');
  await dana.press('Read these cards');
  await dana.sees('Which pile do these');
  await dana.press('Green: a describing word', 'Swap red and green');
  await dana.sees('2 red cards, 0 green cards');
  await dana.sees('1 skipped');

  const dataTransfer = await dana.page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['Red:\nSoup\nGreen:\nWarm'], 'dropped.txt'));
    return data;
  });
  await dana.page.dispatchEvent('body', 'drop', { dataTransfer });
  await dana.sees('1 red card, 1 green card');
  await dana.page.reload();
  await dana.sees('Make a deck of your group’s in-jokes');
});

it("a CSV imported by the host is dealt into a guest's hand, as plain text, and the guest keeps a copy", async () => {
  const [dana, sam] = await (await evening()).lobby(2);
  const panel = dana.page;
  const rows = [
    ...range(19).map((n) => `red;<img src=x onerror=f(${n})> ${n}`),
    ...range(15).map((n) => `green;Word ${n}`),
  ];
  await dana.openView('tab.html?page=decks');
  await importFile(
    dana,
    'Office.csv',
    `Pile,Title,Note,Windfall deck\r\n${rows.map((row) => `${row.replace(';', ',')},,Office`).join('\r\n')}`,
  );
  await dana.press('Save as a new deck');
  await dana.box('Deck name').waitFor();
  await dana.page.close();
  dana.page = panel;
  await panel.bringToFront();

  await dana.press('Fill the table', 'Decks', 'All off');
  await dana.toggle('Office');
  await dana.press('Close');
  await dana.sees('they need 1 more red card');
  await dana.openView('tab.html?page=decks');
  await addCard(dana, 'Green', 'Afterthought');
  await dana.sees('Added Afterthought');
  await dana.page.close();
  dana.page = panel;
  await panel.bringToFront();
  await sam.press('Write a card');
  await addCard(sam, 'Red', '<img> of Sam');
  await sam.button('Edit <img> of Sam').waitFor();
  await sam.press('Close', 'Decks');
  await sam.sees('20 red cards, 16 green cards');
  await sam.button('Keep a copy').first().dblclick();
  await sam.sees('It’s among your decks now');
  await sam.press('Kept');
  await sam.sees('It’s among your decks already');

  await dana.press('Start game');
  await expect
    .poll(async () => (await sam.hand()).filter((title) => title.startsWith('<img')))
    .toHaveLength(5);
  expect(await sam.page.locator('img:not([src*="pictures/"])').count()).toBe(0);
  await sam.openView('tab.html?page=decks');
  await sam.sees('19 red cards, 16 green cards');
  expect(await sam.page.getByRole('navigation').getByRole('listitem').count()).toBe(1);
});

it('a browser deals cards that its rooms have not seen before', async () => {
  const [dana] = await (await evening()).lobby(1);
  await dana.press('Decks', 'All off');
  await dana.toggle('Food');
  await dana.press('Close');
  const seen = [];
  for (const _ of range(10)) {
    await dana.press('Fill the table', 'Start game');
    seen.push(...(await dana.hand()), await dana.prompt());
    await dana.press('Leave');
    await dana.startRoom();
  }
  expect(new Set(seen).size).toBe(60);
});
