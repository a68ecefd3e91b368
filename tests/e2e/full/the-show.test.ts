import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { playToWinner, playUntil, takeTurn } from '../support/play.ts';
import { evening } from '../support/test.ts';

async function dealtBy(dana) {
  await dana.judgeFirst();
  await dana.setGoal(1);
  await dana.press('Fill the table', 'Start game');
}

const toolbar = ({ worker }) =>
  worker.evaluate(async () => [await chrome.action.getBadgeText({}), await chrome.action.getTitle({})]);

it('the toolbar calls a player back while no view is open, and anyone can nudge them', async () => {
  const [dana, sam] = await (await evening()).lobby(2);
  expect(await toolbar(sam)).toEqual(['', 'Windfall']);
  await sam.page.close();
  await dealtBy(dana);
  await expect.poll(() => toolbar(sam)).toEqual(['!', 'Your turn · Windfall']);

  await sam.openView();
  await expect.poll(() => sam.page.title()).toBe('Your turn · Windfall');
  await dana.press('Nudge');
  await sam.sees('Dana gives you a nudge');
  await sam.playCard();
  await expect.poll(() => toolbar(sam)).toEqual(['', 'Windfall']);
  await expect.poll(() => toolbar(dana)).toEqual(['!', 'Your turn · Windfall']);
});

it('sounds and reading aloud are off until asked for, are unlocked by a tap, and use only a local voice', async () => {
  const friends = await evening();
  const [dana] = await friends.lobby(1);
  // On the web page the client shares the view's window, where it can be listened to.
  const sam = await friends.player({ url: friends.pageUrl });
  await sam.context.addInitScript(() => {
    window.heard = [];
    // As on an iPhone: each context, and speech, has to be started while a tap is being handled.
    const isTap = () => ['click', 'change'].includes(window.event?.type);
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
      resume() {
        this.tapped ||= isTap();
        return this.tapped ? super.resume() : new Promise(() => {});
      }
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      if (this.context.tapped) heard.push('note');
      start.call(this, when);
    };
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [
      { name: 'cloud', lang: 'en-GB', localService: false, default: true },
      { name: 'local', lang: 'en-GB', localService: true },
    ];
    let maySpeak = false;
    speechSynthesis.speak = ({ text, voice }) => {
      maySpeak ||= isTap();
      if (maySpeak && text) heard.push(`${voice.name}: ${text}`);
    };
  });
  await sam.page.reload();
  await sam.join(await dana.page.getByLabel('Room code').textContent());
  await dealtBy(dana);
  await playUntil([dana, sam], 'Turn all over');
  expect(await sam.page.evaluate(() => [heard, contexts])).toEqual([[], []]);

  const states = () => sam.page.evaluate(() => contexts.map(({ state }) => state));
  const hearsCard = async () => {
    await expect.poll(states).toEqual(['suspended']);
    await sam.page.evaluate(() => heard.splice(0));
    await dana.press('Turn one');
    await expect
      .poll(() => sam.page.evaluate(() => [...new Set(heard)].sort()))
      .toEqual([expect.stringMatching(/^local: \w/), 'note']);
  };
  await sam.menu('Settings');
  await sam.toggle('Read cards aloud');
  await sam.toggle('Sounds');
  await hearsCard();
  await expect.poll(states).toEqual(['suspended']);

  // With both on from the start, any tap will do.
  await sam.page.reload();
  await sam.button('Leave').waitFor();
  await sam.press('Menu');
  await hearsCard();
});

it('everyone follows the judge and reacts, and afterwards there is a history, a recap and a tally', async () => {
  const [dana, sam] = await (await evening()).lobby(2);
  await sam.menu('Name and face');
  await sam.press('Flamingo');
  await sam.box('Your name').fill('Dana');
  await sam.press('Save');
  await dana.items('Players').filter({ hasText: 'Dana 2' }).getByAltText('🦩').waitFor();
  await dana.judgeFirst();
  await dana.setGoal(1);
  await dana.press('Fill the table', 'Start game');
  const [[card], prompt] = [await sam.hand(), await sam.prompt()];
  await playUntil([dana, sam], 'Turn all over');

  const announced = sam.page.locator('.unseen[aria-live]');
  await dana.items('Table').nth(1).click();
  await expect
    .poll(() => sam.items('Table').locator('.title').allTextContents())
    .toEqual(['face down', expect.not.stringMatching(/face down/), 'face down']);
  expect(await announced.textContent()).toContain(
    await sam.items('Table').nth(1).locator('.note').textContent(),
  );
  expect(
    await sam
      .items('Table')
      .nth(1)
      .evaluate((item) => getComputedStyle(item).animationName),
  ).toBe('flip');

  await dana.press('Turn all over');
  const on = (player) => player.items('Table').filter({ has: player.page.getByText(card, { exact: true }) });
  await dana.button('Pick this card').waitFor();
  await on(dana).click();
  await on(sam).getByText('hmm…').waitFor();
  await dana.press('Set aside');
  await on(sam).getByText('set aside').waitFor();
  await dana.press('Bring back');
  await on(sam).getByText('hmm…').waitFor();
  await sam.press('Laugh', 'Laugh');
  await on(dana).locator('.cheers > span', { hasText: '2' }).getByAltText('😂').waitFor();
  await dana.press('Pick this card');

  const pairs = sam.page.getByRole('region', { name: 'Best pairs' });
  await pairs.getByText('Played by Dana 2').waitFor();
  expect(await pairs.locator('.upright .title').allTextContents()).toEqual([prompt, card]);
  expect(await sam.scores()).toMatchObject({ 'Dana 2': 1, Dana: 0 });
  const recap = await sam.copied('Copy recap');
  expect(recap.split('\n')).toEqual(
    expect.arrayContaining([
      '🍎 Dana 2 wins!',
      '🦩 Dana 2 won 1 card',
      `❤️ ${prompt}: ${card} (played by Dana 2)`,
    ]),
  );
  await sam.page.bringToFront();
  const download = sam.page.waitForEvent('download');
  await sam.press('Save picture');
  const picture = readFileSync(await (await download).path());
  expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1080]);

  await sam.press('Play again');
  await dana.sees('Round 1');
  await playToWinner([dana, sam]);
  await dana.sees(/\d games? tonight/);
  await dana.menu('History');
  await dana.sees(`${prompt}: ${card} · Dana 2`);
  expect(await dana.page.getByRole('dialog').getByRole('heading', { level: 3 }).allTextContents()).toEqual([
    'Game 2',
    'Game 1',
  ]);
});

it('a whole game is played by keyboard alone', async () => {
  const friends = await evening();
  const dana = await friends.player();
  const { keyboard } = dana.page;
  const focused = () =>
    dana.page.evaluate(() => {
      const element = document.activeElement;
      return element === document.body
        ? ''
        : (element.labels?.[0]?.textContent ?? element.ariaLabel ?? element.textContent);
    });
  const tabTo = async (name) => {
    for (let tabs = 0; (await focused()) !== name; tabs++) {
      expect(tabs, `Tab never reached ${name}`).toBeLessThan(80);
      await keyboard.press('Tab');
    }
  };
  const press = async (name, key = 'Enter') => {
    await dana.button(name).waitFor();
    await tabTo(name);
    await keyboard.press(key);
  };

  await dana.box('Your name').waitFor();
  await tabTo('Your name');
  await keyboard.type('Dana\n');
  await dana.sees('Paste the invite into');
  const sam = await friends.player();
  await sam.join(await dana.page.getByLabel('Room code').textContent());
  await dana.sees('2 at the table');
  await press('House rules');
  for (const goal of ['3', '2']) {
    await press('Goal: less', 'Space');
    await expect.poll(() => dana.page.getByRole('status', { name: 'Goal' }).textContent()).toBe(goal);
  }
  await keyboard.press('Escape');
  await expect.poll(focused).toBe('House rules');
  await press('Fill the table');
  await dana.sees('4 at the table');
  await press('Start game');

  const done = new Set();
  dana.takeTurn = async () => {
    const main = await dana.mainButton();
    if (main === 'Play this card' || main === 'Pick this card') await keyboard.type('2\n', { delay: 50 });
    else if (main === 'Turn all over') await keyboard.type('123', { delay: 50 });
    else if (main === 'Next round') await keyboard.press('Enter');
    else return false;
    await expect.poll(() => dana.mainButton()).not.toBe(main);
    return done.add(main);
  };
  // Sam leaves "Next round" to Dana.
  sam.takeTurn = () => takeTurn(sam, { next: false });
  await playToWinner([dana, sam]);
  expect(done).toEqual(new Set(['Play this card', 'Turn all over', 'Pick this card', 'Next round']));
  await press('Play again');
  await dana.sees('Round 1');
});

it('after installing, one screen says how to pin the extension and start', async () => {
  const dana = await (await evening()).player();
  dana.page = dana.welcome;
  await dana.page.bringToFront();
  await dana.sees('then the pin beside Windfall');
  await dana.press('Or start right here');
  expect(await dana.startRoom()).toMatch(/^\w{4}-\w{4}$/);
});
