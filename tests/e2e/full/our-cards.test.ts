import { expect, it } from 'vitest';
import { evening } from '../support/test.ts';

const listed = (player, list) => player.items(list).locator('.title').allTextContents();

async function write(player, title) {
  await player.box('Title').fill(title);
  await player.press('Add card');
  await player.button(`Edit ${title}`).waitFor();
}

it('friends write cards while they wait, mend and strike them, and are dealt the rest', async () => {
  const [dana, sam, priya] = await (await evening()).lobby(3);
  await sam.press('Write a card');
  await sam.box('Title').waitFor();
  await sam.page.keyboard.type('The Ofice Fern');
  await sam.page.keyboard.press('Enter');
  await sam.button('Edit The Ofice Fern').waitFor();
  await write(sam, 'Something Rude');
  await sam.box('Title').fill('Half a thou');
  await sam.press('Edit The Ofice Fern');
  await sam.sees('Change your card');
  await sam.box('Title').fill('The Office Fern');
  await sam.press('Save');
  await expect.poll(() => listed(sam, 'Your cards')).toEqual(['The Office Fern', 'Something Rude']);
  expect(await sam.box('Title').inputValue()).toBe('Half a thou');

  await priya.sees('2 so far');
  await priya.press('Write a card');
  await write(priya, 'Sam’s Parking');
  expect(await priya.page.locator('body').textContent()).not.toContain('Fern');

  await dana.press('Write a card');
  await dana.page.getByText('Read the other 3 cards').click();
  await dana.press('Strike Something Rude', 'Take it out');
  await sam.sees('Your card “Something Rude” has been taken out.');
  await dana.toggle('Our names are red cards');
  await dana.press('Close', 'Add bot', 'Start game');

  const hands = async () => (await Promise.all([dana, sam, priya].map((player) => player.hand()))).flat();
  await expect
    .poll(hands)
    .toEqual(expect.arrayContaining(['The Office Fern', 'Sam’s Parking', 'Dana', 'Sam', 'Priya']));
  expect(await hands()).not.toContain('Something Rude');
});

it('a card is struck at the table or among the packs, and a pack is searched and copied', async () => {
  const [dana] = await (await evening()).lobby(1);
  const panel = dana.page;
  const redCards = async () => {
    const size = await panel.getByRole('dialog').getByRole('status').first().textContent();
    return Number.parseInt(size.replace(',', ''), 10);
  };
  await dana.press('Decks');
  const before = await redCards();

  [dana.page] = await Promise.all([dana.context.waitForEvent('page'), dana.press('Read the packs')]);
  await dana.box('Search the cards').fill('my cooking');
  await dana.press('Strike My Cooking');
  await expect.poll(redCards).toBe(before - 1);
  await dana.press('Food', 'Copy to my decks');
  expect(await dana.box('Deck name').inputValue()).toBe('Food (my copy)');
  await dana.box('Search the cards').fill('garlic');
  await dana.press('Make Garlic green');
  await dana.button('Make Garlic red').waitFor();
  const editor = dana.page;

  dana.page = panel;
  await panel.bringToFront();
  await dana.press('Close', 'Fill the table', 'Start game');
  const [title] = await dana.hand();
  await dana.menu('Strike a card');
  await dana.press(`Strike ${title}`);
  await dana.sees('has been struck, so you have another card');
  await dana.press('Close');
  expect((await dana.hand()).filter((other) => other !== title)).toHaveLength(5);

  dana.page = editor;
  await editor.bringToFront();
  await editor.getByRole('button', { name: /^Packs/ }).click();
  await dana.press('Struck');
  await expect.poll(() => listed(dana, 'Red cards')).toEqual(['My Cooking', title]);
  await dana.press('Bring back My Cooking');
  await dana.button('Strike My Cooking').waitFor();
});
