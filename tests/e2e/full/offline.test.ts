import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { PACKS } from '../../../lib/decks/packs.ts';
import { BUILDS } from '../support/build.ts';
import { NO_DNS } from '../support/player.ts';
import { Site } from '../support/site.ts';
import { evening } from '../support/test.ts';

/** Plain HTTP under any name but loopback's, as on a LAN, has no service worker. */
const ON_A_LAN = { flags: [NO_DNS.replace('=', '=MAP lan.test 127.0.0.1, ')] };
/** Longer than a view waits before it counts as not in use. */
const LEFT_ALONE_MS = 6_000;

/** Resolves once the worker of this very copy answers for the page. */
const stored = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL))
    .toBe(new URL('sw.js', page.url()).href);

const isNew = (page) => page.evaluate(() => globalThis.isNewBuild === true).catch(() => 'loading');

const hasUpdateWaiting = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);

const filesFetched = (page, pattern) =>
  page.evaluate(
    (like) => performance.getEntriesByType('resource').filter(({ name }) => name.match(like)).length,
    pattern,
  );

async function withWorker(friends, site) {
  const player = await friends.player({ name: 'Dana', url: site.url });
  await stored(player.page);
  return player;
}

async function withoutWorker(friends, site) {
  const url = site.url.replace('127.0.0.1', 'lan.test');
  const player = await friends.player({ ...ON_A_LAN, name: 'Sam', url });
  expect(await player.page.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
  await expect.poll(() => filesFetched(player.page, 'packs|tastes|common-words')).toBe(PACKS.length + 2);
  return player;
}

async function pair(host, guest) {
  await host.box('Your name').fill(host.name);
  await host.menu('Pair without a server');
  await host.press('Or host, without a server');
  await host.button('Leave').waitFor();
  await host.menu('Pair without a server');
  await guest.tryToJoin(await host.page.getByLabel('1. Send this to one friend').inputValue());
  await host.box('2. Paste their reply').fill(await guest.page.getByLabel('Send this reply').inputValue());
  await host.press('Connect', 'Done');
  await expect.poll(() => guest.items('Players').count()).toBe(2);
}

async function leave(...players) {
  for (const player of players) {
    await player.press('Leave');
    await player.button('Start a room').waitFor();
  }
}

async function practise(player) {
  await player.box('Your name').fill(player.name);
  await player.press('Practise with bots');
  await expect.poll(() => player.hand()).toEqual(Array(5).fill(expect.stringMatching(/\w/)));
}

it('Menu, Pair, Join and practice work after the page’s server is stopped, with a service worker or none', async () => {
  const friends = await evening();
  const site = await Site.open(friends);
  const [dana, sam] = await Promise.all([withWorker(friends, site), withoutWorker(friends, site)]);
  site.stop();

  await dana.page.reload();
  await pair(dana, sam);
  await leave(sam, dana);
  await sam.join(await dana.startRoom());
  await leave(sam, dana);
  await Promise.all([practise(dana), practise(sam)]);
});

it('a new build disturbs nobody in a room, and takes over in every tab afterwards, keeping an invitation', async () => {
  const friends = await evening();
  const site = await Site.open(friends, ['', 'other/']);
  const [dana, sam] = await Promise.all([withWorker(friends, site), withoutWorker(friends, site)]);
  // Chromium puts off every look for an update until a tab in front has been idle once since the browser started.
  await dana.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const second = await dana.openTab(`${site.origin}/other/`);
  await stored(second);
  await dana.page.bringToFront();
  site.redeploy('');

  await pair(dana, sam);
  await dana.press('Fill the table', 'Start game');
  await second.goto(`${site.url}?page=table`);
  await expect.poll(() => hasUpdateWaiting(second)).toBe(true);
  await second.waitForTimeout(LEFT_ALONE_MS);
  expect(await hasUpdateWaiting(second)).toBe(true);
  expect([await isNew(dana.page), await isNew(second)]).toEqual([false, false]);

  await leave(dana);
  await dana.page.goto(`${site.url}#K7QM-4XRP`);
  await dana.button('Join the game').waitFor();
  const invitation = await dana.page.evaluate(() => history.state);
  for (const page of [dana.page, second]) await expect.poll(() => isNew(page)).toBe(true);
  await dana.button('Join the game').waitFor();
  expect(await dana.page.evaluate(() => history.state)).toEqual(invitation);

  // A copy in another folder of the site keeps its own files.
  site.stop();
  await dana.openView(`${site.origin}/other/`);
  await dana.button('Start a room').waitFor();
  expect(await isNew(dana.page)).toBe(false);
});

it('is installable, and follows its defaults when they change but not when its server is broken', async () => {
  const friends = await evening();
  const site = await Site.open(friends);
  const dana = await withWorker(friends, site);
  const session = await dana.context.newCDPSession(dana.page);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  expect((await session.send('Page.getAppId')).appId).toBe(site.url);

  const broker = () =>
    dana.page.evaluate(async () => (await (await fetch('defaults.json')).json()).servers.broker);
  const changed = 'ws://127.0.0.1:1/changed/';
  site.setDefaults({ servers: { ...friends.defaults.servers, broker: changed }, pageUrl: './' });
  await expect.poll(broker).toBe(changed);
  for (const fault of [
    (response) => response.sendStatus(502),
    (response) => response.send('<p>For sale'),
    () => {},
  ]) {
    site.fault = fault;
    expect(await broker()).toBe(changed);
  }
});

it('with no service worker the importer outlasts `windfall serve`, and a line says when it has not', async () => {
  const friends = await evening();
  const sam = await withoutWorker(friends, { url: `${friends.pageUrl}?page=decks` });
  await expect.poll(() => filesFetched(sam.page, 'import.worker')).toBe(1);
  await friends.stopBroker();
  await sam.press('Import');
  await sam.box('Or paste cards here').fill('Red:\nApples');
  await sam.press('Read these cards');
  await sam.sees('List of cards');

  await (await sam.context.newCDPSession(sam.page)).send('Network.clearBrowserCache');
  await sam.box('Or paste cards here').fill('Red:\nPears');
  await sam.sees('The importer couldn’t be loaded');
});

it('ships Workbox’s licence', () => {
  expect(readFileSync(join(BUILDS, 'web', 'licences.txt'), 'utf8')).toContain('==== workbox-core ====');
});
