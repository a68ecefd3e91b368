import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { translatorFor } from '../../../scripts/languages.ts';
import { STATES } from '../../../workbench/fixtures/index.ts';
import { keepRunning, pageUrlIn, plainEnv, scratchFolder } from '../support/command.ts';
import { launchChromium } from '../support/gallery.ts';
import { playRound } from '../support/play.ts';
import { evening } from '../support/test.ts';

/** A copy of the project, whose files a test may change. */
function checkout() {
  const folder = scratchFolder();
  for (const name of readdirSync('.').filter((name) => !/^\.|^(node_modules|dist|docs|tests)$/.test(name)))
    cpSync(name, join(folder, name), { recursive: true, preserveTimestamps: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  return folder;
}

/** Has the component that draws every screen's `main` mark it. */
function editComponent(folder) {
  const path = join(folder, 'components/parts/screen.tsx');
  writeFileSync(path, readFileSync(path, 'utf8').replace('<main', '<main data-edited'));
}

it('npm run dev shows a saved component or style without disturbing the game, and builds nothing', async () => {
  const folder = checkout();
  const tables = () => readdirSync(folder).filter((name) => name.startsWith('windfall-table-'));
  // This runs after the Ctrl+C that ends the command.
  onTestFinished(() => expect(tables()).toEqual([]));
  const env = plainEnv({ TMPDIR: folder });
  const url = pageUrlIn(await keepRunning('npm', ['run', 'dev'], /Ctrl\+C/, { cwd: folder, env }));
  expect(tables()).toHaveLength(1);
  const friends = await evening();
  const players = [await friends.player({ url }), await friends.player({ url })];
  const [dana, sam] = players;
  await sam.join(await dana.startRoom());
  await dana.judgeFirst();
  await dana.press('Fill the table', 'Start game');
  const hand = await sam.hand();
  for (const { page } of players) await page.evaluate(() => Object.assign(window, { neverReloaded: true }));

  editComponent(folder);
  appendFileSync(join(folder, 'components/theme.css'), 'main { order: 7; }');
  for (const { page } of players) {
    await expect
      .poll(() => page.locator('main[data-edited]').evaluate((main) => getComputedStyle(main).order))
      .toBe('7');
  }
  expect(await sam.hand()).toEqual(hand);
  await playRound(players);

  // The importer's worker and its parsers are fetched only now.
  const game = dana.page;
  await dana.openView(`${url}?page=decks`);
  await dana.press('Import');
  await dana.page.getByLabel('Choose a file').setInputFiles('public/packs/food.json');
  await dana.button('Save as a new deck').waitFor();
  for (const page of [game, sam.page]) expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
  await dana.page.close();
  dana.page = game;

  // Anything else reloads the pages, which remember the room.
  const reloads = players.map(({ page }) => page.waitForEvent('load'));
  appendFileSync(join(folder, 'lib/game/rules.ts'), '// Saved.');
  await Promise.all(reloads);
  await sam.button('Leave').waitFor();
  expect(existsSync(join(folder, '.output'))).toBe(false);
});

it('npm run gallery draws the states that its address asks for, from its own files alone, and follows an edit', async () => {
  const folder = checkout();
  const env = plainEnv({ NO_COLOR: '1' });
  const url = pageUrlIn(await keepRunning('npm', ['run', 'gallery'], /Local:.*\n/, { cwd: folder, env }));
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  // An emulated theme would override the gallery's.
  const page = await browser.newPage({ colorScheme: null, viewport: { width: 1000, height: 700 } });
  page.setDefaultTimeout(90_000);
  const hosts = new Set();
  page.on('request', (request) => hosts.add(new URL(request.url()).host));
  page.on('websocket', (socket) => hosts.add(new URL(socket.url()).host));
  const drawn = (id) => page.frameLocator(`[title="${id}"]`).locator('html[data-state=ready]');

  await page.goto(url);
  await drawn('home/first').waitFor();
  expect(await page.getByRole('main').getByRole('link').count()).toBe(STATES.size);

  await page.getByLabel('Filter').fill('verdict judge');
  await page.getByLabel('Theme').selectOption('Dark');
  await page.getByLabel('Language').selectOption('ar');
  await page.getByLabel('Width').fill('412');
  await page.getByRole('main').getByRole('link').click();
  await page.waitForURL(/state=phases\/verdict-judge/);
  const seen = await drawn('phases/verdict-judge').evaluate((root) => ({
    width: innerWidth,
    dark: matchMedia('(prefers-color-scheme: dark)').matches,
    dir: root.dir,
    words: root.querySelector('[data-main]').textContent,
  }));
  expect(seen).toEqual({
    width: 412,
    dark: true,
    dir: 'rtl',
    words: translatorFor('ar').text('game.buttons.next'),
  });

  editComponent(folder);
  await drawn('phases/verdict-judge').locator('main[data-edited]').waitFor();
  expect([...hosts]).toEqual([new URL(url).host]);
  expect(await page.pageErrors()).toEqual([]);
});
