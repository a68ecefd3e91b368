import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { FirefoxPlayer } from '../support/firefox.ts';
import { playRound, playToWinner } from '../support/play.ts';
import { Site } from '../support/site.ts';
import { evening } from '../support/test.ts';

const SAVE = 'Save the game as a file';
const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
const LABEL = /(?<=<script id="label" type="application\/json">)[^<]*/;

const opening = (file) => ({ extension: null, url: pathToFileURL(file).href });
const labelOf = (file) => JSON.parse(LABEL.exec(readFileSync(file, 'utf8')));
const withoutLabel = (file) => readFileSync(file, 'utf8').replace(LABEL, '');

it('guests with no extension play to a winner from the saved file, in Chromium and Firefox, through reloads', async () => {
  const friends = await evening();
  const dana = await friends.player();
  const code = await dana.startRoom();
  await dana.setGoal(2);
  await dana.context.setOffline(true);
  const file = await dana.saved(SAVE, friends.folder);
  await dana.context.setOffline(false);

  // So nothing of the host's can be in it.
  expect(withoutLabel(file)).toBe(withoutLabel(`${friends.extension}/to-share/game-file.txt`));
  expect(labelOf(file)).toEqual({
    version: 1,
    invitation: expect.stringMatching(`^${code}/WFS`),
    defaults: friends.defaults,
  });
  expect(readFileSync(file).length).toBeLessThan(5_000_000);

  const [sam, fay] = await Promise.all([
    friends.player(opening(file)),
    FirefoxPlayer.launch(friends, { name: 'Fay', url: opening(file).url }),
  ]);
  await sam.box('Your name').waitFor();
  await sam.page.keyboard.type('Sam\n');
  await fay.fill('Your name', 'Fay');
  await fay.press('Join the game');
  await dana.sees('3 at the table');
  await dana.judgeFirst();
  await dana.press('Add bot', 'Start game');

  const handOfFay = () => fay.texts('[aria-label="Your hand"] .title');
  await expect.poll(handOfFay).toHaveLength(5);
  const hands = [await sam.hand(), await handOfFay()];
  await Promise.all([sam.page.reload(), fay.tab.reload()]);
  await expect.poll(async () => [await sam.hand(), await handOfFay()]).toEqual(hands);

  await playToWinner([dana, sam, fay]);
  await sam.sees('wins!');
  await fay.sees('wins!');
  expect(Object.keys(await sam.scores())).toEqual(expect.arrayContaining(['Dana', 'Sam', 'Fay']));
});

it('the same file starts another room next week, hands itself on, and opens the editor and the big table', async () => {
  const friends = await evening();
  const dana = await friends.player();
  await dana.startRoom();
  const file = await dana.saved(SAVE, friends.folder);
  await dana.quit();

  const sam = await friends.player(opening(file));
  await sam.press('Another room');
  const home = sam.page;
  await sam.openView(`${sam.url}?page=decks`);
  await sam.press('Import');
  await sam.page.getByLabel('Choose a file').setInputFiles('tests/fixtures/decks/sheet-two-columns.csv');
  await sam.sees(/\d+ red/);
  await sam.page.close();
  sam.page = home;

  const code = await sam.startRoom();
  const copy = await sam.saved(SAVE, friends.folder);
  expect(labelOf(copy).invitation).toContain(code);
  expect(readFileSync(copy, 'utf8')).not.toMatch(/\bSam\b/);
  const priya = await friends.player(opening(copy));
  await priya.accept();
  await sam.sees('2 at the table');
  await sam.press('Fill the table', 'Start game');
  await playRound([sam, priya]);
  const table = await priya.openTab(`${priya.url}?page=table`);
  await table.getByRole('heading', { name: 'Round 1' }).waitFor();

  const preview = await friends.player({ ...opening(copy), ...PHONE, javaScriptEnabled: false });
  await preview.sees('On a phone or a tablet, ask whoever sent it for a link');
});

it('the file plays with no BroadcastChannel that works, as in Safari, and its editor leaves the room alone', async () => {
  const friends = await evening();
  const dana = await friends.player();
  await dana.startRoom();
  const { url } = opening(await dana.saved(SAVE, friends.folder));
  const sam = await friends.player({ extension: null, url: 'about:blank' });
  await sam.context.addInitScript(() => Object.assign(BroadcastChannel.prototype, { postMessage() {} }));
  await sam.openView(url);
  await sam.accept();
  await dana.sees('2 at the table');

  const editor = await sam.context.newPage();
  const dialled = [];
  editor.on('websocket', (socket) => dialled.push(socket.url()));
  await editor.goto(`${url}?page=decks`);
  await editor.getByRole('button', { name: 'New deck' }).first().waitFor();
  await sam.page.bringToFront();
  await dana.press('Fill the table', 'Start game');
  expect(await sam.hand()).toHaveLength(5);
  expect(dialled).toEqual([]);
});

it('the guide leads to an address under a sub-path, from which a phone plays to a winner', async () => {
  const friends = await evening();
  const dana = await friends.player();
  await dana.startRoom();
  await dana.setGoal(1);
  await dana.press('Get a link for phones');
  const archive = readFileSync(await dana.saved('Save the zip', friends.folder));
  await dana.hasStored('"guideOpen":true');
  // The popup closes at the second step, and comes back to the guide.
  await dana.page.close();
  await dana.openView('popup.html');
  const site = await Site.unpacking(friends, archive, 'games/windfall/');

  await dana.box('Web page address').fill(site.origin);
  await dana.press('Use this address');
  await dana.sees('Windfall isn’t at that address yet');
  await Promise.all([dana.page.waitForRequest(/icon\/32/), dana.box('Web page address').press('Enter')]);
  await dana.button('Use it anyway').waitFor();
  await dana.box('Web page address').fill(site.url.slice(0, -1));
  await dana.press('Use this address');
  await dana.page.getByRole('img', { name: 'Scan to open' }).waitFor();
  const [link] = (await dana.copied('Copy invite')).split('\n');

  const stranger = await friends.player({ extension: null, url: site.url });
  await stranger.button('Start a room').waitFor();
  expect(await stranger.box('Room code or invite').inputValue()).toBe('');
  await stranger.quit();

  const sam = await friends.player({ extension: null, url: link, ...PHONE });
  await sam.accept();
  await dana.sees('2 at the table');
  expect((await sam.copied('Copy invite')).split('#')[0]).toBe(site.url);
  await dana.page.bringToFront();
  await dana.press('Fill the table', 'Start game');
  await playToWinner([dana, sam]);
  await sam.sees('wins!');
});

it('an invitation dials nobody at first, waits for a host who is not there yet, and takes one press the next time', async () => {
  const friends = await evening({ pageUrl: true });
  const dana = await friends.player();
  const code = await dana.startRoom();
  await dana.hasStored(code.replace('-', ''));
  await dana.quit();

  const sam = await friends.player({ extension: null, url: 'about:blank', ...PHONE });
  const sockets = [];
  sam.page.on('websocket', (socket) => sockets.push(socket));
  await sam.page.goto(`${friends.pageUrl}#${code}`);
  await sam.sees('You’re invited');
  await sam.page.reload();
  await sam.box('Your name').fill('Sam');
  expect([sockets.length, await sam.page.getByRole('textbox').count(), sam.page.url()]).toEqual([
    0,
    1,
    friends.pageUrl,
  ]);

  await sam.press('Join the game');
  await sam.sees('Nobody has answered yet');
  expect(sockets).not.toEqual([]);
  await sam.press('Cancel', 'Join the game');
  await sam.sees('Nobody has answered yet');
  await dana.launch();
  await dana.sees('2 at the table');

  await sam.press('Leave');
  await sam.button('Go back in').waitFor();
  await sam.page.close();
  await sam.openView(`${friends.pageUrl}#${code}`);
  await sam.press('Join the game');
  await sam.button('Leave').waitFor();
});
