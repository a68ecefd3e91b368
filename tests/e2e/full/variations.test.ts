import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Evening } from '../support/evening.ts';
import { playRound, playUntil, playWhile } from '../support/play.ts';
import { evening } from '../support/test.ts';

// One room for all of these: each test ends its game and sets the rules afresh.
let friends = null;
let [dana, sam, priya] = [];
let players = [];

beforeAll(async () => {
  friends = await Evening.begin();
  players = await friends.lobby(3);
  [dana, sam, priya] = players;
  await dana.judgeFirst();
  await dana.press('Add bot');
});

afterAll(async () => {
  await friends.close();
  expect(players.flatMap(({ errors }) => errors)).toEqual([]);
});

async function toLobby() {
  if (await dana.button('Close').isVisible()) await dana.press('Close');
  if ((await dana.mainButton()) !== 'Start game') {
    if ((await dana.mainButton()) !== 'Play again') {
      await dana.menu('End the game');
      await dana.press('End the game');
    }
    await dana.press('Change the game');
  }
  await dana.press('House rules', 'Back to the plain game');
  await expect
    .poll(() => sam.items('Rules in force').allTextContents())
    .toEqual(['Basic 5 cards in hand, first to 4.']);
}

async function startWith(...rules) {
  await toLobby();
  for (const rule of rules) {
    await dana.toggle(rule);
    await sam.items('Rules in force').filter({ hasText: rule }).waitFor();
  }
  await dana.press('Close', 'Start game');
  for (const player of players) await player.sees('Round 1');
}

const toJudging = () => playUntil(players, 'Turn all over');

async function pick(title) {
  await dana.press('Turn all over');
  await dana
    .items('Table')
    .filter({ has: dana.page.getByText(title, { exact: true }) })
    .click();
  await dana.press('Pick this card');
}

describe('played through the interface:', () => {
  it('Opposite asks for the worst match', async () => {
    await startWith('Opposite');
    await sam.sees('Dana is looking for the opposite of');
    await sam.sees('Play your worst match');
    await playRound(players);
    expect(await dana.cardsWon()).toBe(1);
  });

  it('Second card takes two, and gives them back', async () => {
    await startWith('Second card');
    await sam.playCard();
    await sam.press('Take back');
    await expect.poll(() => sam.items('Your hand').count()).toBe(5);
    await sam.playCard();
    await sam.sees('Play a second card');
    await sam.playCard();
    await priya.playCard();
    await expect.poll(() => dana.items('Table').count()).toBe(4);
  });

  it('Apple Turnovers swaps the colours', async () => {
    await startWith('Apple Turnovers');
    await dana.sees('Read out the red card');
    expect([
      await sam.page.getByLabel('Red card').count(),
      await sam.page.locator('.card.green').count(),
    ]).toEqual([1, 5]);
    await playRound(players);
    expect(await dana.cardsWon()).toBe(1);
  });

  it('Apple Potpourri shows the green card last', async () => {
    await startWith('Apple Potpourri');
    await sam.sees('Play any card, blind');
    expect(await dana.prompt()).toBe('?');
    await toJudging();
    expect(await dana.prompt()).toMatch(/^[A-Z]/);
  });

  it('2 for 1 gives the winner both cards', async () => {
    await startWith('2 for 1');
    await sam.sees('Play your best match for both');
    await playRound(players);
    expect(Math.max(...Object.values(await sam.scores()))).toBe(2);
  });

  it('Mr. Nobody plays, and when he wins nobody scores', async () => {
    // A table of its own with no bot, so that the card which no friend played is his.
    const [dana, ...guests] = await (await evening()).lobby(4);
    await dana.judgeFirst();
    await dana.press('House rules');
    await dana.toggle('Mr. Nobody');
    await dana.press('Close', 'Start game');
    const played = await Promise.all(guests.map(async (guest) => (await guest.hand())[0]));
    await playUntil([dana, ...guests], 'Turn all over');
    await dana.press('Turn all over');
    await dana.button('Pick this card').waitFor();
    const strays = (await dana.items('Table').locator('.title').allTextContents()).filter(
      (title) => !played.includes(title),
    );
    expect(strays).toHaveLength(1);
    await dana
      .items('Table')
      .filter({ has: dana.page.getByText(strays[0], { exact: true }) })
      .click();
    await dana.press('Pick this card');
    await guests[0].sees('Mr. Nobody takes it');
    expect(await dana.cardsWon()).toBe(0);
  });

  it('Wild Apples has blanks to write, which keep their words when taken back', async () => {
    await toLobby();
    await dana.toggle('Wild Apples');
    await dana.step('Hand size', 'more', '10');
    await dana.step('Goal', 'more', '12');
    await dana.press('Close', 'Start game');
    const hasYetToChoose = async (player) =>
      (await player.page.locator('.card.chosen').count()) === 0 &&
      (await player.mainButton()) === 'Play this card';
    let writer = null;
    await playWhile(players, async () => {
      const waiting = [];
      for (const player of players) if (await hasYetToChoose(player)) waiting.push(player);
      // With somebody else still to play, the table stays open for taking the card back.
      if (waiting.length < 2) return true;
      for (const player of waiting) if ((await player.hand()).includes('Blank card')) writer = player;
      return !writer;
    });
    await writer.items('Your hand').filter({ hasText: 'Blank card' }).first().click();
    expect(await writer.button('Play this card').isDisabled()).toBe(true);
    await writer.box('Write your card').fill('<b>Our</b> h0use');
    await writer.page.keyboard.press('Enter');
    await writer.press('Take back');
    expect(await writer.box('Write your card').inputValue()).toBe('<b>Our</b> h0use');
    await writer.press('Play this card');
    await playWhile(
      players,
      async () => (await dana.items('Table').filter({ hasText: '<b>Our</b> h0use' }).count()) === 0,
    );
  });

  it("Judge's choice offers two cards to the judge alone", async () => {
    await startWith('Judge’s choice');
    await sam.sees('Dana is choosing a card');
    const offered = await dana.items('Cards to choose from').locator('.title').allTextContents();
    await dana.items('Cards to choose from').last().click();
    await dana.press('Choose this one');
    await expect.poll(() => sam.prompt()).toBe(offered[1]);
  });

  it('Winner judges passes the judging to the winner', async () => {
    await startWith('Winner judges');
    const [card] = await priya.hand();
    await toJudging();
    await pick(card);
    await sam.press('Next round');
    await sam.sees('Priya is looking for');
  });

  it('Everyone votes, and not for their own card', async () => {
    await startWith('Everyone votes', 'Turn all at once');
    await playUntil(players, 'Vote for this card');
    await sam
      .items('Table')
      .filter({ has: sam.page.getByText('yours', { exact: true }) })
      .click();
    expect([await sam.items('Table').count(), await sam.button('Vote for this card').isDisabled()]).toEqual([
      4,
      true,
    ]);
    await playRound(players);
    await sam.sees(/\d votes?/);
    expect(await dana.cardsWon()).toBeGreaterThanOrEqual(1);
  });

  it('Fresh hand swaps a hand once', async () => {
    await startWith('Fresh hand');
    const old = await sam.hand();
    await sam.press('Swap my hand');
    await expect.poll(async () => (await sam.hand()).filter((title) => !old.includes(title))).toHaveLength(5);
    expect(await sam.button('Swap my hand').count()).toBe(0);
  });

  it('a time box ends the game with the round that is running, and a timer goes on without an idler', async () => {
    await toLobby();
    await dana.step('Time box', 'more', '1 min');
    await dana.step('Playing timer', 'more', '15 s');
    await dana.press('Close', 'Start game');
    const [card] = await sam.hand();
    await sam.playCard();
    await expect.poll(() => dana.items('Table').count()).toBe(2);
    // Forty-five seconds of judging go by, after which any player may go on without the judge.
    await sam.page.getByRole('button', { name: 'Go on without Dana' }).waitFor({ timeout: 90_000 });
    await sam.sees('last round');
    await pick(card);
    await priya.sees('Sam wins!');
  });
});

describe('the lobby', () => {
  it('says why two rules cannot go together', async () => {
    await toLobby();
    await dana.toggle('Race');
    await dana.toggle('Apple Potpourri');
    await dana.press('Close');
    await sam.sees('Apple Potpourri and Race can’t go together');
    expect(await dana.button('Start game').isDisabled()).toBe(true);
  });

  it('sets a time box, timers, turning at once and the Work pack with one choice', async () => {
    await toLobby();
    await dana.press('Close');
    await dana.page.getByRole('button', { name: '10 minutes' }).click();
    await expect
      .poll(() => sam.items('Rules in force').locator('strong').allTextContents())
      .toEqual([
        'Basic',
        'Decks',
        'Turn all at once',
        'Time box, 10 min',
        'Playing timer, 30 s',
        'Judging timer, 45 s',
      ]);
    await sam.sees(/Roughly \d+ rounds, or (10|9) minutes/);
    await sam.press('Decks');
    await expect
      .poll(() => sam.page.getByRole('dialog').locator('strong').allTextContents())
      .toEqual(['Work']);
    await sam.press('Close');
  });

  it('gives the packs back after the ten-minute game', async () => {
    const packs = () => sam.page.getByRole('dialog').locator('strong').allTextContents();
    await toLobby();
    await dana.press('Close', 'Decks');
    await dana.press('All off');
    for (const pack of ['Family', 'Work', 'Food']) await dana.toggle(pack);
    await dana.press('Close');
    await sam.press('Decks');
    await expect.poll(packs).toEqual(['Family', 'Work', 'Food']);
    await dana.page.getByRole('button', { name: '10 minutes' }).dblclick();
    await expect.poll(packs).toEqual(['Work']);
    await dana.press('House rules', 'Back to the plain game');
    await expect.poll(packs).toEqual(['Family', 'Work', 'Food']);
    await sam.press('Close');
    await sam.sees('Family · Work · Food');
    await dana.press('Close', 'Decks');
    for (const pack of ['Travel', 'Science', 'History', 'Stories', 'Famous']) await dana.toggle(pack);
  });

  it('asks before it replaces a mix, and can bring a forgotten one back', async () => {
    const inForce = () => sam.items('Rules in force').locator('strong').allTextContents();
    await toLobby();
    await dana.toggle('2 for 1');
    await dana.box('Name for this mix').fill('Sunday');
    await dana.press('Save');
    await dana.toggle('Fresh hand');
    await dana.button('Save').dblclick();
    await dana.sees('Replace it, or type another name');
    await dana.press('Sunday');
    await expect.poll(inForce).toEqual(['Basic', '2 for 1']);

    await dana.toggle('Mr. Nobody');
    await dana.press('Replace', 'Back to the plain game');
    await dana.button('Forget Sunday').dblclick();
    expect(await dana.page.locator(':focus').getAttribute('aria-label')).toBe('Forget Sunday');
    await dana.press('Bring back “Sunday”', 'Close', 'House rules', 'Sunday');
    await expect.poll(inForce).toEqual(['Basic', '2 for 1', 'Mr. Nobody']);

    await dana.press('Forget Sunday', 'Close', 'House rules');
    await dana.box('Name for this mix').waitFor();
    expect(await dana.page.getByRole('button', { name: 'Sunday' }).count()).toBe(0);
  });

  it('keeps a mix under its name, through a restart', async () => {
    await toLobby();
    await dana.toggle('Mr. Nobody');
    await dana.box('Name for this mix').fill('Friday rules');
    await dana.press('Save', 'Back to the plain game', 'Close', 'Leave');
    await dana.button('Go back in').waitFor();
    await dana.quit();
    await dana.launch();
    await dana.startRoom();
    await dana.press('House rules', 'Friday rules', 'Close');
    await dana.items('Rules in force').filter({ hasText: 'Mr. Nobody' }).waitFor();
  });
});
