import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { TAGS } from '../../../lib/text/languages.ts';
import { translatorFor } from '../../../scripts/languages.ts';
import { OLDEST } from '../../../scripts/oldest-browsers.ts';
import { type Server, startServer } from '../../../scripts/server.ts';
import { deletingNewerFunctions } from '../../compatibility/newer-functions.ts';
import { BUILDS } from '../support/build.ts';
import { launchChromium } from '../support/gallery.ts';
import { playRound } from '../support/play.ts';
import { evening } from '../support/test.ts';

const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };
const DELETING = deletingNewerFunctions();

let browser: Browser;
let server: Server;
beforeAll(async () => {
  server = await startServer({ host: '127.0.0.1', port: 0, pageFolder: join(BUILDS, 'web'), ice: [] });
  browser = await launchChromium();
});
afterAll(() => Promise.all([browser.close(), server.close()]));

/** The web page on a phone. With no service worker, `prepare` can change whatever it fetches. */
async function openPage(prepare, { path = '', ...options } = {}) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block', ...options });
  onTestFinished(() => page.close());
  await prepare?.(page);
  await page.goto(`http://127.0.0.1:${server.port}/${path}`);
  return page;
}

function rewrite(page, url, change) {
  return page.route(url, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: change(await response.text()) });
  });
}

const wordsOn = (page) => page.locator('body').innerText();
const linesOn = async (page) => (await wordsOn(page)).split('\n');
const inEveryLanguage = (...message) => TAGS.map((tag) => translatorFor(tag).text(...message));

it('a guest whose phone lacks the newer functions joins, reloads in mid-round, and plays on', async () => {
  const friends = await evening();
  const [dana, sam] = await Promise.all([friends.player(), friends.player(PHONE)]);
  const code = await dana.startRoom();
  await sam.context.addInitScript(DELETING);
  await sam.openView(`${friends.pageUrl}#${code}`);
  await sam.box('Your name').fill(sam.name);
  await sam.box('Your name').press('Enter');
  await dana.sees(sam.name);
  await dana.judgeFirst();
  await dana.press('Add bot', 'Add bot', 'Start game');
  const hand = await sam.hand();
  expect(hand).toHaveLength(5);

  await sam.page.reload();
  await expect.poll(() => sam.hand()).toEqual(hand);
  await playRound([dana, sam]);
  expect(await sam.cardsWon()).toBe(1);
  const left = await sam.page.evaluate(() => [
    typeof Object.groupBy,
    typeof OffscreenCanvas,
    typeof [].values().map,
    typeof navigator.wakeLock,
  ]);
  expect(new Set(left)).toEqual(new Set(['undefined']));
});

it('each polyfill is there, and the importer works with the newer functions deleted in its worker too', async () => {
  const page = await openPage(
    async (page) => {
      await page.addInitScript(DELETING);
      await rewrite(page, /import\.worker/, (code) => DELETING + code);
    },
    { path: '?page=decks' },
  );
  await page.getByRole('button', { name: 'Import', exact: true }).waitFor();
  const inBoth = () => [[2, 1].toSorted(), [2, 1].toReversed(), [0, 1, 2].toSpliced(0, 1), [0, 2].with(0, 1)];
  const inPage = async () => {
    const signal = AbortSignal.timeout(1);
    await new Promise((aborted) => signal.addEventListener('abort', aborted));
    return [signal.reason.name, URL.canParse('wss://example.org'), URL.canParse('no address')];
  };
  expect(await page.evaluate(inBoth)).toEqual(Array(4).fill([1, 2]));
  expect(await page.evaluate(inPage)).toEqual(['TimeoutError', true, false]);

  const fetched = page.waitForResponse(/import\.worker/);
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await page.getByLabel('Or paste cards here').fill('Red cards\nPuddles - Small seas\nGreen cards\nDamp');
  await page.getByRole('button', { name: 'Read these cards' }).click();
  await page.getByText('Small seas', { exact: true }).waitFor();

  // The importer ends its own worker at once, so this looks into another.
  const started = page.waitForEvent('worker');
  await page.evaluate((url) => Object.assign(window, { kept: new Worker(url) }).name, (await fetched).url());
  const worker = await started;
  await expect.poll(() => worker.evaluate(() => typeof Object.groupBy)).toBe('undefined');
  expect(await worker.evaluate(inBoth)).toEqual(Array(4).fill([1, 2]));
});

it('where :has is not understood, its polyfill applies the same styles', async () => {
  const page = await openPage(
    async (page) => {
      await page.addInitScript(() => Object.assign(CSS, { supports: () => false }));
      await rewrite(page, /\.css$/, (css) => css.replaceAll(':has(', ':unknown('));
    },
    { path: '?page=decks' },
  );
  const padding = () => getComputedStyle(document.documentElement).scrollPaddingBlockEnd;
  await expect.poll(() => page.evaluate(padding)).toBe('104px');
});

it('a browser that is new enough shows the game and none of the plain words', async () => {
  const page = await openPage();
  await page.getByRole('textbox', { name: 'Your name' }).waitFor();
  expect(await page.locator('.plain-words').filter({ visible: true }).count()).toBe(0);
});

it('an older browser says so, and nothing else', async () => {
  const page = await openPage((page) =>
    rewrite(page, /\/$/, (html) => html.replaceAll('contain: paint', 'unknown: 0')),
  );
  await page.locator('input').first().waitFor({ state: 'attached' });
  const lines = await linesOn(page);
  expect(lines[0]).toMatch(/^This browser is too old .* iOS 15\.4, .* Firefox 115\.$/);
  expect(lines).toEqual(inEveryLanguage('device.tooOld', OLDEST));
});

it('a browser with no WebRTC and no relay says so to a guest and to a host, and blames no server', async () => {
  const withoutRelay = (key, value) => (key === 'relay' ? undefined : value);
  const page = await openPage(
    async (page) => {
      await page.addInitScript('delete window.RTCPeerConnection');
      await rewrite(page, /defaults\.json/, (json) => JSON.stringify(JSON.parse(json), withoutRelay));
    },
    { path: '#K7QM-4XRP' },
  );
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Sam');
  await press('Join the game');
  await expect.poll(() => wordsOn(page)).toContain('(WebRTC) are switched off');
  expect(await wordsOn(page)).not.toContain('server');
  await press('Another room');
  await press('Start a room');
  await expect.poll(() => wordsOn(page)).toMatch(/\(WebRTC\) are switched off.*1 at the table/s);
  expect(await wordsOn(page)).not.toContain('server');
});

it('a guest with no WebRTC who waits at this page’s relay is told where the host has to start the room', async () => {
  const page = await openPage((page) => page.addInitScript('delete window.RTCPeerConnection'), {
    path: '#K7QM-4XRP',
  });
  await page.getByRole('textbox', { name: 'Your name' }).fill('Sam');
  await page.keyboard.press('Enter');
  await expect.poll(() => wordsOn(page)).toContain(`start the room from http://127.0.0.1:${server.port}/`);
});

it('a browser with scripts switched off says so', async () => {
  const page = await openPage(undefined, { javaScriptEnabled: false });
  expect(await linesOn(page)).toEqual(inEveryLanguage('device.noScripts'));
});

it('a page whose script fails says so after a wait', async () => {
  const page = await openPage((page) => rewrite(page, /\.js$/, () => 'not a script'));
  await expect.poll(() => linesOn(page)).toEqual(inEveryLanguage('device.notLoaded'));
});

it('the invitation works before the second script is here, and outlasts a reload if that never comes', async () => {
  const held = [];
  const hold = (page) => page.route(/rest-.*\.js$/, (route) => held.push(route), { times: 1 });
  const page = await openPage(hold, { path: '#K7QM-4XRP' });
  const name = page.getByRole('textbox', { name: 'Your name' });
  await name.fill('Sam');
  await expect.poll(() => held).toHaveLength(1);
  await held[0].abort();
  await expect.poll(() => wordsOn(page)).toBe(translatorFor('en').text('device.notLoaded'));

  await page.reload();
  await page.getByRole('button', { name: 'Join the game' }).waitFor();
  expect(await name.inputValue()).toBe('Sam');
});
