import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { FILE_IN_EXTENSION, FILE_NAME } from '../../../lib/platform/game-file.ts';
import { messagesIn } from '../../../scripts/languages.ts';
import { playWhile } from '../support/play.ts';
import { Reader } from '../support/reader.ts';
import { evening } from '../support/test.ts';

const pageOf = ({ page }) => page.locator('html').evaluate(({ lang, dir }) => `${lang} ${dir}`);
const titlesIn = (list, part = '.title') => list.locator(part).allTextContents();

function languagesFetchedBy({ page }) {
  return page.evaluate(() => {
    const paths = performance.getEntriesByType('resource').map(({ name }) => name.split('/languages/')[1]);
    return [...new Set(paths.filter(Boolean))].sort();
  });
}

it('four people play one game, each in their own language', async () => {
  const friends = await evening({ pageUrl: true });
  const [yuki, lena] = await Promise.all([
    friends.player({ name: 'Yuki', locale: 'ja-JP' }).then((player) => new Reader(player, 'ja')),
    friends.player({ name: 'Lena', locale: 'de-AT' }).then((player) => new Reader(player, 'de')),
  ]);
  await yuki.typeName();
  await yuki.press('home.start');
  await yuki.player.sees(yuki.say('lobby.door.open'));
  const invite = await yuki.copied('lobby.copyInvite');
  expect(invite).toMatch(/\p{sc=Hiragana}/u);
  await lena.join(invite);

  const [url] = invite.split('\n');
  const [abuela, noor] = await Promise.all([
    friends.player({ name: 'Abuela', url, locale: 'es-MX' }).then((player) => new Reader(player, 'es')),
    friends.player({ name: 'نور', url }).then((player) => new Reader(player, 'en')),
  ]);
  await noor.typeName();
  await noor.choose('ar');
  await abuela.typeName();
  for (const guest of [abuela, noor]) await guest.press('home.joinGame');
  const table = [yuki, lena, abuela, noor];
  await expect.poll(() => yuki.items('lobby.players').count()).toBe(4);
  expect(await Promise.all(table.map(pageOf))).toEqual(['ja ltr', 'de ltr', 'es ltr', 'ar rtl']);
  expect(await languagesFetchedBy(abuela)).toEqual(['es/cards.json', 'es/messages.json']);

  await yuki.press('lobby.houseRules');
  for (const goal of ['3', '2']) {
    await yuki.press('rules.amounts.goal.less');
    await yuki.page
      .getByRole('status', { name: yuki.say('rules.amounts.goal.name') })
      .getByText(goal)
      .waitFor();
  }
  await yuki.press('common.close');
  await yuki.items('lobby.players').first().click();
  await yuki.press('menu.firstJudge', 'lobby.start');
  const green = yuki.englishOf(await yuki.player.prompt());
  const guests = table.slice(1);
  for (const guest of guests) {
    expect(await guest.player.prompt()).toBe(guest.titleOf(green));
    expect(await guest.page.locator('.prompt .second [lang=ja]').textContent()).toBe(yuki.titleOf(green));
  }
  expect(await yuki.page.locator('.second').count()).toBe(0);
  const [picture, words] = await Promise.all(
    ['.picture', '.words'].map((part) => noor.items('game.hand').first().locator(part).boundingBox()),
  );
  expect(picture.x).toBeGreaterThan(words.x);

  // In mid-round, with a card chosen.
  const hand = (await titlesIn(lena.items('game.hand'))).map((title) => lena.englishOf(title));
  await lena.items('game.hand').nth(2).click();
  await lena.press('common.menu', 'menu.settings');
  await lena.choose('hi');
  await lena.press('common.close');
  expect(await titlesIn(lena.items('game.hand'))).toEqual(hand.map((title) => lena.titleOf(title)));
  await lena.press('game.buttons.play');
  const played = [hand[2], abuela.englishOf(await abuela.play()), noor.englishOf(await noor.play())];

  await yuki.press('game.buttons.turnAll');
  for (const reader of table)
    await expect
      .poll(async () => (await titlesIn(reader.items('game.table'))).sort())
      .toEqual(played.map((title) => reader.titleOf(title)).sort());
  const stage = await yuki.player.openTab('tab.html?page=table');
  await expect.poll(() => stage.locator('.prompts .title').textContent()).toBe(yuki.titleOf(green));
  await stage.locator('.spread .second [lang=hi]').first().waitFor();
  await stage.close();

  await yuki
    .items('game.table')
    .filter({ has: yuki.page.getByText(yuki.titleOf(played[1]), { exact: true }) })
    .click();
  await yuki.press('game.buttons.pick');
  await expect
    .poll(() => noor.page.locator('[aria-live=polite].unseen').textContent())
    .toMatch(/\p{sc=Arabic}.*Abuela|Abuela.*\p{sc=Arabic}/u);
  await yuki.press('game.buttons.next');
  await playWhile(table, async () => (await yuki.player.mainButton()) !== yuki.say('results.playAgain'));

  for (const reader of table) {
    await reader.player.button(reader.say('results.copyRecap')).waitFor();
    expect(await reader.copied('results.copyRecap')).toContain(reader.say('results.signature'));
    await reader.press('common.menu');
    await reader.page
      .getByRole('dialog')
      .getByRole('button', { name: reader.say('results.history') })
      .click();
    await reader.player.sees(
      reader.say('results.play', { titles: [reader.titleOf(green)], answer: reader.titleOf(played[1]) }),
    );
  }
});

it('an input method keeps its keys, and what it types stays as typed for everybody', async () => {
  const friends = await evening();
  const yuki = new Reader(await friends.player({ name: 'Yuki', locale: 'ja' }), 'ja');
  const session = await yuki.player.context.newCDPSession(yuki.page);
  async function compose(box, typed, chosen) {
    await box.focus();
    for (let length = 1; length <= typed.length; length++)
      await session.send('Input.imeSetComposition', {
        text: typed.slice(0, length),
        selectionStart: length,
        selectionEnd: length,
      });
    // A candidate is chosen by its digit, and taken by Enter.
    for (const [key, code] of [
      ['2', 'Digit2'],
      ['Enter', 'Enter'],
    ])
      await session.send('Input.dispatchKeyEvent', {
        type: 'rawKeyDown',
        key,
        code,
        windowsVirtualKeyCode: 229,
      });
    await session.send('Input.insertText', { text: chosen });
    expect(await box.inputValue()).toBe(chosen);
  }
  await compose(yuki.player.box(yuki.say('home.yourName')), 'ゆき', '雪');
  await yuki.press('home.start');
  const dana = await friends.player({ name: 'Dana' });
  await dana.join(await yuki.page.getByLabel(yuki.say('lobby.roomCode'), { exact: true }).textContent());

  await yuki.page.getByRole('button', { name: yuki.say('writing.title') }).click();
  await compose(yuki.player.box(yuki.say('decks.title')), 'そふのぼんさい', '祖父の盆栽');
  await yuki.press('decks.add', 'common.close', 'lobby.fillTable', 'lobby.start');
  await dana.sees('雪');
  const hands = async () => [
    ...(await dana.hand()),
    ...(await yuki.page.locator('.hand .title').allTextContents()),
  ];
  await expect.poll(hands).toContain('祖父の盆栽');
});

it('the packs are read, searched and copied in the reader’s language', async () => {
  const friends = await evening();
  const abuela = new Reader(await friends.player({ locale: 'es' }), 'es');
  await abuela.player.openView('tab.html?page=packs');
  await abuela.player.box(abuela.say('editor.search')).fill('calcetines moj');
  await expect.poll(() => titlesIn(abuela.items('editor.piles.red'))).toEqual(['Calcetines mojados']);
  await abuela.press('decks.packs.family.name', 'editor.packs.copy');
  await abuela.player.hasStored('Calcetines mojados');
  const [copy] = Object.values(await abuela.player.records()).filter(({ value }) => value?.red);
  expect(copy.value.red.find(({ title }) => title === 'Calcetines mojados')).toEqual({
    title: 'Calcetines mojados',
    note: abuela.cards['Wet Socks'][1],
    picture: expect.stringContaining('socks'),
  });

  await abuela.press('decks.picture.choose');
  await abuela.player.box(abuela.say('decks.picture.search')).fill('Calcetines');
  await abuela.page.getByRole('option', { name: 'socks', exact: true }).waitFor();
});

it('the file has every language in it, and the web page keeps the one in use for offline', async () => {
  const friends = await evening({ pageUrl: true });
  const saved = join(friends.folder, FILE_NAME);
  copyFileSync(join(friends.extension, FILE_IN_EXTENSION), saved);
  const url = pathToFileURL(saved).href;
  const [file, page] = await Promise.all([
    friends.player({ url, locale: 'zh-CN' }).then((player) => new Reader(player, 'zh-CN')),
    friends.player({ url: friends.pageUrl, locale: 'fr-CA' }).then((player) => new Reader(player, 'fr')),
  ]);
  await file.choose('it');
  const kept = () =>
    page.page.evaluate(async () => (await (await caches.open('windfall-languages')).keys()).length);
  await expect.poll(kept).toBe(2);
  await friends.stopBroker();
  await page.page.reload();

  for (const reader of [file, page]) {
    await reader.typeName();
    await reader.press('home.practice');
    expect(reader.cards).toHaveProperty([reader.englishOf(await reader.player.prompt())]);
  }
  await page.press('common.menu', 'menu.settings');
  const list = page.page.getByRole('combobox', { name: page.say('settings.language.name'), exact: true });
  await list.selectOption('ja');
  await page.player.sees(page.say('settings.language.notLoaded', { name: '日本語' }));
  expect(await list.inputValue()).toBe('fr');
  await friends.startBroker();
});

it('the extension describes itself in the browser’s language', async () => {
  const friends = await evening();
  const { worker } = await friends.player({
    env: { ...process.env, LANGUAGE: 'pt_BR' },
    flags: ['--lang=pt-BR'],
  });
  const { name, description } = await worker.evaluate(() => chrome.runtime.getManifest());
  expect([name, description]).toEqual(['Windfall', messagesIn('pt-BR')['manifest.description']]);
});
