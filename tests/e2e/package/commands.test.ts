import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { chromium } from 'playwright-core';
import { expect, it } from 'vitest';
import { PUBLIC_SERVERS } from '../../../lib/link/servers.ts';
import { findChromium } from '../../../scripts/programs.mjs';
import { keepRunning, pageUrlIn, plainEnv, scratchFolder } from '../support/command.ts';
import { playRound, playToWinner } from '../support/play.ts';
import { Player } from '../support/player.ts';
import { evening } from '../support/test.ts';

const run = (command, args, options) =>
  execFileSync(command, args, { env: plainEnv(), encoding: 'utf8', stdio: 'pipe', ...options });
const isWorkbench = (path) => /(^|[/\\])(workbench|gallery)[/\\]/.test(path);
const countViews = async ({ page }, type) =>
  (await page.evaluate((contextTypes) => chrome.runtime.getContexts({ contextTypes }), [type])).length;

async function twoWebPlayersMeet(url) {
  const friends = await evening();
  const [dana, sam] = [await friends.player({ url }), await friends.player({ url })];
  await sam.join(await dana.startRoom());
  await dana.sees('2 at the table');
}

it('npm start with no display builds, serves, says what to do, and leaves the ordinary build', async () => {
  const output = await keepRunning('npm', ['start'], /Ctrl\+C/);
  expect(output).toContain(resolve('.output/chrome-mv3'));
  expect(output).toContain('No window could be opened');
  expect(JSON.parse(readFileSync('.output/chrome-mv3/defaults.json', 'utf8')).servers).toEqual(
    PUBLIC_SERVERS,
  );
  await twoWebPlayersMeet(pageUrlIn(output));
});

it('npm start opens two windows that play at a local table in their side panels, and the shortcuts open the game', async () => {
  const folder = scratchFolder();
  const display = await keepRunning('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1000x24'], /^\d+$/m);
  const wrapper = join(folder, 'chromium');
  writeFileSync(
    wrapper,
    `#!/bin/sh\nexec '${findChromium()}' --remote-debugging-port=0 --host-resolver-rules='MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' "$@"`,
    { mode: 0o755 },
  );
  const env = plainEnv({
    DISPLAY: `:${/^\d+$/m.exec(display)[0]}`,
    WINDFALL_CHROMIUM: wrapper,
    TMPDIR: folder,
  });
  const output = await keepRunning('npm', ['start'], /Two windows are opening/, { env });

  const table = join(
    folder,
    readdirSync(folder).find((name) => name.startsWith('windfall-table-')),
  );
  const [dana, sam] = await Promise.all(
    ['Dana', 'Sam'].map(async (name, index) => {
      const port = () =>
        readFileSync(join(table, `player-${index}`, 'DevToolsActivePort'), 'utf8').split('\n')[0];
      await expect.poll(port).toMatch(/\d/);
      const devTools = `http://127.0.0.1:${port()}`;
      const views = async () =>
        (await (await fetch(`${devTools}/json/list`)).json())
          .filter(({ type }) => type === 'page')
          .map(({ url }) => basename(url))
          .toSorted();
      // The instructions for pinning, which every new profile gets, have gone.
      await expect.poll(views).toEqual(['guide.html', 'sidepanel.html']);
      // Only now: Playwright lists a panel only if it was there when Playwright connected.
      const [context] = (await chromium.connectOverCDP(devTools)).contexts();
      const page = context.pages().find((one) => one.url().endsWith('sidepanel.html'));
      const player = Object.assign(new Player({ name, extension: join(table, 'extension') }), {
        context,
        page,
      });
      expect(await countViews(player, 'SIDE_PANEL')).toBe(1);
      await player.sees('Local table');
      return player;
    }),
  );
  await sam.join(await dana.startRoom());
  await dana.press('Fill the table', 'Start game');
  await playRound([dana, sam]);

  // A real key press, in the first window: a driver's own never reach the browser's shortcuts.
  // With no window manager, nothing else decides which window has the keyboard.
  const xdotool = (words) => run('xdotool', words.split(' '), { env });
  const strike = (keys) => {
    const [, window] = /window:(\d+)/.exec(xdotool('mousemove 200 600 getmouselocation'));
    xdotool(`windowfocus --sync ${window}`);
    xdotool(`key ${keys}`);
  };
  const call = await dana.openTab(`${pageUrlIn(output)}defaults.json`);
  strike('alt+shift+o');
  await expect.poll(() => call.frames().at(-1).url()).toContain('overlay.html');
  await call.frames().at(-1).getByRole('button', { name: 'Leave' }).waitFor();
  strike('alt+shift+g');
  await expect.poll(() => countViews(dana, 'POPUP')).toBe(1);
});

it("npm run zip makes archives: Firefox's passes web-ext, and Chrome's plays, and keeps decks when it is moved", async () => {
  const folder = scratchFolder();
  const friends = await evening();
  const env = plainEnv({
    WINDFALL_OUT_DIR: folder,
    WXT_BROKER_URL: friends.defaults.servers.broker,
    WXT_ICE_SERVERS: '[]',
  });
  run('npm', ['run', 'zip'], { env });
  const archive = (kind) =>
    join(
      folder,
      readdirSync(folder).find((name) => name.endsWith(`-${kind}.zip`)),
    );
  const contents = (kind) => unzipSync(readFileSync(archive(kind)));
  const unpack = (name) => {
    for (const [path, bytes] of Object.entries(contents('chrome'))) {
      mkdirSync(dirname(join(folder, name, path)), { recursive: true });
      writeFileSync(join(folder, name, path), bytes);
    }
    return join(folder, name);
  };

  const lint = JSON.parse(
    run('npx', [
      'web-ext',
      'lint',
      '--no-config-discovery',
      '--output',
      'json',
      '--source-dir',
      archive('firefox'),
    ]),
  );
  expect(lint.errors).toEqual([]);
  expect(JSON.parse(Buffer.from(contents('chrome-store')['manifest.json'])).key).toBeUndefined();
  expect(Object.keys(contents('web'))).toEqual(
    expect.arrayContaining(['index.html', 'licences.txt', 'packs/family.json']),
  );
  for (const kind of ['chrome', 'chrome-store', 'firefox', 'web', 'sources'])
    expect(Object.keys(contents(kind)).filter(isWorkbench)).toEqual([]);
  const file = readdirSync(folder).find((name) => name.endsWith('.html'));

  const dana = await friends.player({ extension: unpack('first'), url: 'tab.html?page=decks' });
  await dana.press('New deck');
  await dana.box('Deck name').fill('Heirloom');
  await dana.openView('tab.html?page=decks');
  await dana.sees('Heirloom');
  for (const move of [
    () => renameSync(dana.extension, join(folder, 'moved')),
    () => rmSync(dana.extension, { recursive: true }) ?? unpack('moved'),
  ]) {
    await dana.quit();
    move();
    dana.extension = join(folder, 'moved');
    await dana.launch();
    await dana.sees('Heirloom');
  }

  // With no invitation in it, the file opens on the home screen.
  const sam = await friends.player({ extension: null, url: pathToFileURL(join(folder, file)).href });
  await dana.openView('popup.html');
  await sam.join(await dana.startRoom());
  await dana.setGoal(1);
  await dana.press('Fill the table', 'Start game');
  await playToWinner([dana, sam]);
  await sam.sees('wins!');
});

it.each(['pack', 'git'])(
  'the package, installed by %s, has a command that opens a table and serves a team',
  async (source) => {
    // By install.mjs.
    const folder = resolve('.cache/installed', source);
    expect(
      readdirSync(join(folder, 'node_modules/windfall'), { recursive: true }).filter(isWorkbench),
    ).toEqual([]);
    const windfall = join(folder, 'node_modules/.bin/windfall');
    expect(await keepRunning(windfall, [], /Ctrl\+C/, { cwd: folder })).toContain(
      join('windfall', 'dist', 'chrome-mv3'),
    );
    await twoWebPlayersMeet(
      pageUrlIn(
        await keepRunning(windfall, ['serve', '--port', '0', '--ice', '[]'], /broker at/, { cwd: folder }),
      ),
    );
    expect(() => run(windfall, ['serve', '--cert', 'only.pem'])).toThrow('--cert and --key go together');
  },
);
