import { expect, it } from 'vitest';
import { playUntil } from '../support/play.ts';
import { evening } from '../support/test.ts';

/** What a first round had before there were courtesies, besides one button for each seat and card. */
const FAMILIAR = [
  ...['Invite', 'Leave', 'Menu', 'Your hand', 'The other cards', 'Play this card', 'Take back', 'Nudge'],
  ...['Turn one', 'Turn all over', 'Set aside', 'Pick this card', 'Hold on', 'Next round'],
  ...['Laugh', 'Applaud', 'Gasp', 'Ponder', 'Love', 'Your hand is hidden. Show it'],
];

/** Notes every control that is drawn from the deal on, however briefly. Returns what lists the new ones. */
async function watchControls({ page }) {
  await page.evaluate(() => {
    window.controls = new Set();
    new MutationObserver(() => {
      for (const control of document.querySelectorAll(
        '.in-play :is(button, summary, input, select, a[href])',
      ))
        if (!control.matches('.seats > li > button:only-child, .card > .face'))
          controls.add(control.ariaLabel ?? control.textContent.replace(/[\u2066-\u2069]/g, ''));
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  return async () =>
    (await page.evaluate(() => [...controls])).filter((name) => !FAMILIAR.includes(name)).sort();
}

const onTable = (player, title) =>
  player.items('Table').filter({ has: player.page.getByText(title, { exact: true }) });
const focused = ({ page }) => page.evaluate(() => document.activeElement.textContent);
const announced = ({ page }) => page.locator('.unseen[aria-live]').textContent();

async function switchOn(host, ...rules) {
  await host.press('House rules');
  for (const rule of rules) await host.toggle(rule);
  await host.press('Close');
}

it('a first round has second chances, guesses and a crowd, for two new controls, and the winner plays on', async () => {
  const [dana, sam, priya, lee] = await (await evening()).lobby(4);
  await lee.menu('Only watch');
  await dana.items('Players').nth(1).click();
  await dana.press('Judges first');
  await dana.setGoal(2);
  const stage = await priya.openTab('tab.html?page=table');
  await priya.page.bringToFront();
  const [judgeSaw, playerSaw] = [await watchControls(sam), await watchControls(priya)];
  await dana.press('Start game');

  // The judge thinks again, and the card that was played goes back.
  const [dealt, prompt] = [await priya.hand(), await priya.prompt()];
  await priya.playCard();
  await priya.sees('You played');
  await sam.button('Another green card').dblclick();
  for (const page of [priya.page, dana.page, stage])
    await page.locator('.tip, .remark').getByText('turned up another card').waitFor();
  expect(await announced(priya)).toMatch(/turned up another card.+Sam is looking for/);
  expect(await priya.prompt()).not.toBe(prompt);
  expect(await priya.heading()).toContain('Round 1');
  expect(await sam.button('Another green card').count()).toBe(0);
  const hand = await priya.hand();
  expect(hand.toSorted()).toEqual(dealt.toSorted());

  await priya.items('Your hand').nth(1).click();
  await priya.button('Swap this card').dblclick();
  await priya.sees(`You swapped ${hand[1]} for`);
  const [first, fresh, ...rest] = await priya.hand();
  expect([first, ...rest]).toEqual(hand.toSpliced(1, 1));
  expect(hand).not.toContain(fresh);
  expect(await focused(priya)).toContain(fresh);
  expect(await priya.button('Swap this card').count()).toBe(0);

  const [danas] = await dana.hand();
  for (const player of [dana, priya]) await player.playCard();
  await sam.press('Turn all over');
  await priya.sees('tap a card to guess the pick');
  for (const title of [first, danas]) {
    await onTable(priya, title).click();
    await onTable(priya, title).getByText('your guess').waitFor();
  }
  await onTable(lee, first).click();
  await onTable(lee, first).getByText('your favourite').waitFor();
  await stage.locator('.audience').getByText('Lee is watching').waitFor();
  for (const page of [stage, sam.page, dana.page])
    expect(await page.getByText(/your (guess|fav)/).count()).toBe(0);
  await priya.page.keyboard.press('h');
  await priya.page.getByText('your guess').waitFor({ state: 'detached' });
  expect(await priya.page.locator('[aria-pressed="true"]').count()).toBe(0);
  await priya.page.keyboard.press('h');

  await onTable(sam, danas).click();
  const suspense = dana.page.waitForFunction(() => document.querySelector('.outcome')?.textContent);
  await sam.press('Pick this card');
  expect(await (await suspense).jsonValue()).toContain('And it was played by');
  expect(await (await suspense).jsonValue()).not.toMatch(/called it|favourite/);
  await priya.sees('You called it!');
  await dana.page.locator('.outcome').getByText('Priya called it.').waitFor();
  await expect
    .poll(() => announced(dana))
    .toMatch(/takes it with .+ Priya called it\. The crowd’s favourite/);
  for (const words of ['Priya called it.', 'The crowd’s favourite:']) await stage.getByText(words).waitFor();
  expect(await judgeSaw()).toEqual(['Another green card', 'Lee is watching']);
  expect(await playerSaw()).toEqual(['Lee is watching', 'Swap this card']);

  // The judge's button has gone, and so has the card that was guessed.
  for (const player of [sam, priya]) expect(await focused(player)).toBe('Next round');
  await priya.page.keyboard.press('Enter');
  await dana.sees('Round 2');
  await expect.poll(() => focused(priya)).toMatch(/^You judge/);

  const [winning] = await dana.hand();
  await playUntil([priya, dana, sam], 'Pick this card');
  await onTable(priya, winning).click();
  await priya.press('Pick this card');
  const reader = 'Priya called Sam once';
  await sam.sees(reader);
  await stage.getByText(reader).waitFor();
  expect(await sam.copied('Copy recap')).toContain(`🧐 ${reader}`);
  expect(await sam.button('Keep playing').count()).toBe(0);
  await dana.sees('with these scores, first to 4');
  await dana.button('Keep playing').dblclick();
  await expect.poll(() => sam.heading()).toBe('Round 3 first to 4');
  expect(await sam.scores()).toEqual({ Dana: 2, Sam: 0, Priya: 0 });

  await dana.press('Lee is watching', 'Remove');
  await dana.page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).waitFor();
  await dana.press('Remove');
  await lee.sees('The host has removed you');
  await sam.button('Lee is watching').waitFor({ state: 'detached' });
});

it('in a relaxed and endless game a child hears the cards, is skipped, and is dealt back in', async () => {
  const [dana, sam] = await (await evening()).lobby(2);
  await switchOn(dana, 'Endless', 'Fresh hand');
  await dana.judgeFirst();
  await dana.press('Fill the table', 'Start game');
  await expect.poll(() => sam.heading()).toBe('Round 1 endless');
  expect(await sam.page.locator('.pips').allTextContents()).toEqual(['0', '0', '0', '0']);

  await sam.page.evaluate(() => {
    Object.assign(window, { heard: [], voices: [] });
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text }) => heard.push(text);
    speechSynthesis.cancel = () => heard.push('hush');
  });
  const heard = () => sam.page.evaluate(() => heard.splice(0));
  /** "My Shoes" is read as "Dana’s shoes". */
  const spoken = (title) => [
    'hush',
    title.startsWith('My ') ? expect.stringMatching(/^Dana’s /) : `${title}.`,
  ];
  const hand = await sam.hand();
  await sam.items('Your hand').nth(0).click();
  expect([await heard(), await sam.button('Hear this card').count()]).toEqual([[], 0]);
  await sam.menu('How to play');
  await sam.toggle('Tap a card to hear it');
  await sam.page.getByRole('alert').getByText('no voice of its own').waitFor();
  await sam.press('Close');
  await sam.items('Your hand').nth(0).click();
  await sam.page.locator('.toast').getByText('no voice of its own').waitFor();
  await sam.page.evaluate(() => voices.push({ lang: 'en-GB', localService: true }));
  for (const nth of [1, 2]) await sam.items('Your hand').nth(nth).click();
  await sam.press('Hear this card');
  expect(await heard()).toEqual([hand[1], hand[2], await sam.prompt()].flatMap(spoken));

  // The key where H is, on a Russian keyboard and on an Arabic one.
  const pressH = (key) => sam.page.locator('main').dispatchEvent('keydown', { key, code: 'KeyH' });
  await pressH('р');
  await sam.sees('Your hand is hidden');
  await pressH('ا');
  await sam.button('Swap my hand').waitFor();

  const relax = async (on) => {
    await dana.menu('House rules');
    await dana.toggle('Relaxed pace', on);
    await dana.press('Close');
  };
  await dana.button('Nudge').waitFor();
  await relax(true);
  await expect.poll(() => dana.page.locator('.impatience').count()).toBe(0);
  await relax(false);

  // The judge's buttons come where Skip was, and the undo beside them. Neither takes the second click.
  await expect.poll(() => dana.page.locator('.seats .played').count()).toBe(2);
  await dana.button('Skip Sam').dblclick({ delay: 150 });
  await sam.sees('You were skipped this round.');
  expect(await dana.items('Table').locator('.title').allTextContents()).toEqual(['face down', 'face down']);
  await dana.press('Undo the skip');
  await sam.button('Play this card').waitFor();
  await dana.items('Players').filter({ hasText: 'Sam' }).click();
  await dana.page.getByRole('dialog').getByRole('button', { name: 'Skip Sam' }).click();
  await sam.press('Deal me back in');
  await sam.button('Play this card').waitFor();
  expect(await sam.page.evaluate(() => document.activeElement === document.body)).toBe(false);

  await relax(true);
  await dana.menu('Pause the game');
  await sam.sees('The game is paused.');
  expect(await sam.button('Swap my hand').count()).toBe(0);
  await sam.press('Resume');

  await sam.playCard();
  await dana.press('Turn all over');
  await onTable(sam, hand[0]).waitFor();
  await heard();
  await onTable(sam, hand[0]).click();
  expect(await heard()).toEqual(spoken(hand[0]));
  await playUntil([dana], 'Next round');
  expect(await dana.page.locator('footer .row').getByRole('button').allTextContents()).toEqual([
    'Next round',
  ]);
  expect(await dana.page.locator('.ticking').count()).toBe(0);
});

it('when everyone votes and all tie, each card is named, the extra cards are explained, and all are crowned', async () => {
  const players = await (await evening()).lobby(4);
  const [dana] = players;
  await switchOn(dana, 'Everyone votes', 'Turn all at once');
  await dana.setGoal(1);
  await dana.press('Start game');
  const cards = [];
  for (const player of players) {
    cards.push((await player.hand())[0]);
    await player.playCard();
  }
  for (const [nth, player] of players.entries()) {
    await onTable(player, cards[(nth + 1) % cards.length]).click();
    await player.press('Vote for this card');
  }
  await dana.sees('Best pairs');
  await dana.sees('The extra green cards come from the pile.');
  expect(await dana.page.locator('.crowned').count()).toBe(4);
  for (const [nth, { name }] of players.entries()) {
    const card = dana.page
      .locator('.winning')
      .filter({ has: dana.page.getByText(cards[nth], { exact: true }) });
    expect(await card.locator('.tag').allTextContents()).toEqual([name, '1 vote']);
  }
});
