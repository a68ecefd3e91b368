import { afterAll, beforeAll, expect, it } from 'vitest';
import { deckToJson } from '../../../lib/decks/export.ts';
import { packs } from '../../support/packs.ts';
import { range } from '../../support/table.ts';
import { Evening } from '../support/evening.ts';
import { playRound, playUntil } from '../support/play.ts';
import { codeOf } from '../support/second-round.ts';

// One game of three people, which each test takes further. Dana hosts, and Priya is on a phone.
let friends = null;
let [dana, sam, priya] = [];
let players = [];

const OURS = { name: 'Office', red: range(6).map((nth) => ({ title: `Desk ${nth}`, note: '' })), green: [] };

beforeAll(async () => {
  friends = await Evening.begin({ pageUrl: true });
  players = await Promise.all([
    friends.player({ url: 'tab.html?page=decks' }),
    friends.player(),
    friends.player({ url: friends.pageUrl, hasTouch: true, isMobile: true }),
  ]);
  [dana, sam, priya] = players;
  await dana.press('Import');
  await dana.page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'ours.json', mimeType: 'text/plain', buffer: Buffer.from(deckToJson(OURS)) });
  await dana.press('Save as a new deck');
  await dana.hasStored('Desk 5');
  await dana.openView('sidepanel.html');
});

afterAll(async () => {
  await friends.close();
  expect(players.flatMap(({ errors }) => errors)).toEqual([]);
});

/** In the live region that a screen reader follows. */
const isTold = ({ page }, words) =>
  page.locator('.toast[aria-live] p').filter({ hasText: words, visible: true }).waitFor();

const inSheet = ({ page }, name) => page.getByRole('dialog').getByRole('button', { name, exact: true });

async function onPlayer(name, ...buttons) {
  await dana.items('Players').filter({ hasText: name }).last().click();
  for (const button of buttons) await inSheet(dana, button).click();
}

async function removeWatcher() {
  await dana.press('Priya is watching');
  for (const _ of ['asked', 'confirmed']) await inSheet(dana, 'Remove').click();
  await priya.sees('The host has removed you');
}

const hasFocusFallen = ({ page }) => page.evaluate(() => document.activeElement === document.body);

it('three people start with no bot, and the host changes the game as it goes', async () => {
  const code = await dana.startRoom();
  await sam.join(code);
  await dana.sees('one more person to start');
  await priya.join(code);
  await dana.press('Add bot');
  await onPlayer('Pip', 'Remove');
  await dana.button('Play two each').waitFor();
  expect([await dana.button('Undo').count(), await sam.button('Play two each').count()]).toEqual([0, 0]);
  await dana.press('Play two each');
  await sam.items('Rules in force').filter({ hasText: 'Second card' }).waitFor();
  expect(await hasFocusFallen(dana)).toBe(false);

  await onPlayer('Dana', 'Judges every round');
  await sam.items('Players').filter({ hasText: 'always judges' }).waitFor();
  await dana.press('Decks', 'All off');
  await dana.toggle('Food');
  await dana.press('Close', 'House rules', 'Back to the plain game');
  await dana.toggle('Endless');
  await sam.sees('It lasts as long as you like');
  await dana.toggle('Endless', false);
  for (const rule of ['Race', 'Apple Potpourri']) await dana.toggle(rule);
  await dana.box('Name for this mix').fill('Ours');
  await dana.press('Save');
  await dana.sees('Not saved.');
  await dana.press('Back to the plain game');
  await dana.toggle('Know the judge', false);
  await dana.press('Save');
  await dana.page.getByRole('button', { name: 'Ours', exact: true, pressed: true }).waitFor();
  await dana.press('Close', 'Start game');

  const dealt = await sam.hand();
  for (const name of ['Invite', 'Leave', 'Menu']) {
    const { width, height } = await priya.button(name).boundingBox();
    expect(Math.min(width, height), name).toBeGreaterThanOrEqual(44);
  }

  await dana.menu('House rules');
  expect(await dana.page.getByRole('checkbox', { name: 'Apple Turnovers' }).isDisabled()).toBe(true);
  await dana.step('Goal', 'more', '7');
  await isTold(sam, 'The goal is now 7.');
  await dana.step('Hand size', 'more', '10');
  await dana.sees('From the next round.');
  await isTold(sam, 'Hands hold 10 cards from the next round.');
  await dana.step('Time box', 'more', '1 min');
  await dana.press('Close');
  await dana.button('Add 5 minutes').dblclick();
  await isTold(priya, /[56] minutes left/);
  await dana.menu('Add 5 minutes');
  await isTold(priya, /More time: 1[01] minutes left/);

  await dana.menu('Decks');
  expect(await dana.page.getByRole('checkbox', { name: 'Food' }).isDisabled()).toBe(true);
  for (const deck of ['Travel', 'Office']) await dana.toggle(deck);
  await dana.toggle('Food', false);
  await isTold(sam, 'No longer dealt: Food.');
  await dana.press('Close');
  await sam.menu('Decks');
  await expect
    .poll(() => sam.page.getByRole('dialog').locator('strong').allTextContents())
    .toEqual(['Travel', 'Office']);
  await sam.press('Close');
  await sam.menu('Rules in force');
  for (const line of ['first to 7', 'Dana judges every round', 'No guessing', 'from the next round'])
    await sam.items('Rules in force').filter({ hasText: line }).waitFor();
  await sam.press('Close');

  await playRound(players);
  await dana.press('Next round');
  await expect.poll(() => sam.hand()).toHaveLength(10);
  const deckOf = (title) =>
    [OURS, packs.travel].find(({ red }) => red.some((card) => card.title === title))?.name;
  const drawn = (await sam.hand()).filter((title) => !dealt.includes(title));
  expect(new Set(drawn.map(deckOf))).toEqual(new Set(['Office', 'Travel']));
  await sam.sees('Dana is looking for');
});

it('an idler sits out, and the host undoes a skip and a removal', async () => {
  await dana.menu('Add bot');
  await onPlayer('Priya', 'Skip Priya');
  await isTold(priya, 'You were skipped');
  await onPlayer('Priya', 'Undo skipping Priya');
  await isTold(sam, 'Priya is back in this round.');
  await onPlayer('Priya', 'Skip Priya');

  // Sam takes this round, so that he has a point to come back to.
  const [card] = await sam.hand();
  await sam.playCard();
  await dana.press('Turn all over');
  await dana
    .items('Table')
    .filter({ has: dana.page.getByText(card, { exact: true }) })
    .click();
  await dana.press('Pick this card', 'Next round');
  await sam.playCard();
  await dana.menu('House rules');
  await dana.step('Playing timer', 'more', '15 s');
  await dana.press('Close');
  const timedOut = isTold(priya, 'Your time ran out');
  await dana.menu('Lock the room');
  await isTold(sam, 'The room is locked now.');
  await sam.button('Invite (the room is locked)').waitFor();
  await dana.menu('Unlock the room');
  await dana.menu('Change the code');
  await isTold(sam, 'The room has a new code.');
  const code = await codeOf(sam);
  await dana.sees(`The new code is ${code}.`);
  await dana.press('Got it');

  await timedOut;
  await dana.menu('House rules');
  await dana.step('Playing timer', 'less', 'Off');
  await dana.press('Close');
  await playUntil([dana], 'Next round');
  await dana.press('Next round');
  await priya.sees('You missed 2 turns running');
  await isTold(sam, 'Priya is sitting out.');
  await priya.press('I’m back');
  await isTold(sam, 'Priya is back.');
  await onPlayer('Priya', 'Sit Priya out');
  await priya.sees('The table is going on without you.');
  await onPlayer('Priya', 'Bring Priya back');
  await isTold(priya, 'You’re back in the game.');

  const { Sam: points } = await dana.scores();
  expect(points).toBeGreaterThan(0);
  await onPlayer('Sam', 'Remove', 'Remove');
  await sam.sees('The host has removed you');
  await dana.press('Undo');
  await isTold(dana, 'Sam can come back by the room’s link');
  expect(await hasFocusFallen(dana)).toBe(false);
  await sam.join(code);
  expect([(await sam.scores()).Sam, (await sam.hand()).length]).toEqual([points, 10]);

  await priya.menu('Only watch');
  await isTold(sam, 'Priya is watching.');
  await removeWatcher();
  await dana.press('Got it');
  await dana.menu('Undo removing Priya');
  await isTold(sam, 'Priya may come back');
  await priya.openView(`${friends.pageUrl}#${code}`);
  await priya.accept();
  await priya.sees('You’re watching.');

  await dana.menu('Name this room');
  await dana.box('Name of the room').fill('Friday Club');
  await dana.press('Save');
  await removeWatcher();
  await dana.press('Make a new link');
  await isTold(sam, 'The room has a new code.');
  await dana.sees(`The new code is ${await codeOf(sam)}.`);
});
