import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { chromiumFlags, LOOPBACK_FLAGS } from '../../../scripts/chromium-flags.ts';
import { extensionId } from '../../../scripts/extension-copy.ts';
import { findChromium } from '../../../scripts/programs.mjs';

export const PANEL = { width: 360, height: 700 };
const PATIENCE_MS = 45_000;

// Playwright turns throttling off, which would hide the faults that it causes for real users.
const UNREAL = [
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
];
export const NO_DNS = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 192.0.2.*';

/** Chromium loads its address bar's popup as it starts, for a second of a core. The last such flag wins. */
export const withNoAddressPopup = (...features) =>
  `--disable-features=${['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', ...features]}`;

/** One person with one Chromium profile, who uses nothing but the interface. With no `extension`, give a `url`. */
export class Player {
  errors = [];

  constructor({ name, extension, profile, url, flags = [], ...contextOptions }) {
    Object.assign(this, { name, extension, profile, flags, contextOptions });
    this.origin = extension && `chrome-extension://${extensionId(extension)}`;
    this.url = url ?? `${this.origin}/sidepanel.html`;
  }

  async launch({ openView = true } = {}) {
    this.context = await chromium.launchPersistentContext(this.profile, {
      executablePath: findChromium(),
      args: [...(this.extension ? chromiumFlags(this.extension) : LOOPBACK_FLAGS), NO_DNS, ...this.flags],
      ignoreDefaultArgs: UNREAL,
      viewport: PANEL,
      // The packs' own words, which are also what release 1 shows.
      locale: 'en-GB',
      ...this.contextOptions,
    });
    this.context.setDefaultTimeout(PATIENCE_MS);
    this.context.on('weberror', (error) => this.errors.push(error.error().stack));
    if (this.extension) await this.#extensionStarted();
    if (openView) await this.openView();
  }

  async #extensionStarted() {
    this.worker = this.context.serviceWorkers()[0] ?? (await this.context.waitForEvent('serviceworker'));
    // It opens by itself on installing, and would push the player's view into the background.
    const findWelcome = () => this.context.pages().find((page) => page.url().endsWith('page=welcome'));
    while (!this.welcome) this.welcome = findWelcome() ?? (await sleep(20));
  }

  async openView(url = this.url) {
    this.page = await this.openTab(url);
    return this.page;
  }

  async openTab(url) {
    const page = await this.context.newPage();
    await page.goto(URL.canParse(url) ? url : `${this.origin}/${url}`);
    return page;
  }

  async quit() {
    await this.context?.close();
  }

  /** The ids of this browser's processes, its own first. */
  async processes() {
    const session = await this.context.browser().newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    await session.detach();
    return processInfo.sort((a, b) => (b.type === 'browser') - (a.type === 'browser'));
  }

  async signal(name, only = () => true) {
    this.stopped = name === 'SIGCONT' ? this.stopped : (await this.processes()).filter(only);
    for (const { id } of this.stopped) {
      try {
        process.kill(id, name);
      } catch (error) {
        // A child may follow its parent before its own turn comes.
        if (error.code !== 'ESRCH') throw error;
      }
    }
  }

  /** Whether the offscreen document exists. */
  async hasClient() {
    const session = await this.context.browser().newBrowserCDPSession();
    const { targetInfos } = await session.send('Target.getTargets');
    await session.detach();
    return targetInfos.some(({ url }) => url.endsWith('/offscreen.html'));
  }

  /** Every record in the store, by its key. */
  records() {
    return this.page.evaluate(async () => {
      const resultOf = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await resultOf(indexedDB.open('windfall'));
      const store = database.transaction('records').objectStore('records');
      const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
      database.close();
      return Object.fromEntries(keys.map((key, nth) => [key, records[nth]]));
    });
  }

  /** A write takes some milliseconds. No person closes a page that soon, but a test does unless it waits here. */
  async hasStored(text) {
    const deadline = Date.now() + PATIENCE_MS;
    while (!JSON.stringify(await this.records()).includes(text))
      if (Date.now() > deadline) throw new Error(`${this.name}’s browser has not stored ${text}`);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  box(name) {
    return this.page.getByRole('textbox', { name, exact: true });
  }

  items(list) {
    return this.page.getByRole('list', { name: list, exact: true }).getByRole('listitem');
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async sees(words) {
    await this.page.getByText(words).filter({ visible: true }).first().waitFor();
  }

  async menu(item) {
    await this.press('Menu');
    await this.page.getByRole('dialog').getByRole('button', { name: item, exact: true }).click();
  }

  async toggle(name, on = true) {
    const box = this.page.getByRole('checkbox', { name, exact: true });
    if ((await box.isChecked()) !== on) await box.click();
    await box.and(this.page.getByRole('checkbox', { checked: on })).waitFor();
  }

  /** Steps a number in the house rules until it reads `value`. */
  async step(name, direction, value) {
    const output = this.page.getByRole('status', { name, exact: true });
    for (let shown = await output.textContent(); shown !== value; shown = await output.textContent()) {
      await this.press(`${name}: ${direction}`);
      await output.filter({ hasNotText: new RegExp(`^${shown}$`) }).waitFor();
    }
  }

  async setGoal(goal) {
    await this.press('House rules');
    const shown = Number(await this.page.getByRole('status', { name: 'Goal' }).textContent()) || 0;
    await this.step('Goal', goal < shown ? 'less' : 'more', `${goal}`);
    await this.press('Close');
  }

  /** The host makes themselves the first judge. */
  async judgeFirst() {
    await this.items('Players').first().click();
    await this.press('Judges first');
  }

  async startRoom() {
    await this.box('Your name').fill(this.name);
    await this.press('Start a room');
    await this.sees('Paste the invite into');
    return this.page.getByLabel('Room code', { exact: true }).textContent();
  }

  async tryToJoin(invite) {
    await this.box('Your name').fill(this.name);
    await this.box('Room code or invite').fill(invite);
    await this.press('Join');
  }

  async join(invite) {
    await this.tryToJoin(invite);
    await this.button('Leave').waitFor();
  }

  /** On the screen that a link or the file opens. */
  async accept() {
    await this.box('Your name').fill(this.name);
    await this.press('Join the game');
  }

  /** Presses a button that saves a file, and returns where that now lies. */
  async saved(button, folder) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    const path = join(mkdtempSync(join(folder, 'saved-')), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** Presses a copy button, and returns what pasting then gives. */
  async copied(button) {
    await this.page.bringToFront();
    await this.press(button);
    await this.sees('Copied');
    return this.pasted();
  }

  async pasted() {
    const scratch = await this.context.newPage();
    await scratch.setContent('<textarea></textarea>');
    await scratch.locator('textarea').press('ControlOrMeta+v');
    const words = await scratch.locator('textarea').inputValue();
    await scratch.close();
    return words;
  }

  async hand() {
    await this.page.locator('[aria-label="Your hand"]').waitFor({ state: 'attached' });
    return this.page.locator('[aria-label="Your hand"] .title').allTextContents();
  }

  prompt() {
    return this.page.locator('.prompt .word').first().textContent();
  }

  heading() {
    return this.page.getByRole('heading', { level: 1 }).textContent();
  }

  /** By name, from whichever list of players is on show, once a verdict has had its beats. */
  async scores() {
    await this.page.locator('[aria-busy="true"]').waitFor({ state: 'detached' });
    return this.page.evaluate(() =>
      Object.fromEntries(
        [...document.querySelectorAll('[aria-label="Players"] > li')].map((item) => [
          item.querySelector('bdi').textContent,
          Number.parseInt(item.querySelector('b')?.textContent ?? item.querySelector('.pips').ariaLabel, 10),
        ]),
      ),
    );
  }

  async cardsWon() {
    return Object.values(await this.scores()).reduce((sum, score) => sum + score);
  }

  /** The name on the main button, or ''. */
  async mainButton() {
    const [name = ''] = await this.page.locator('[data-main]').allTextContents();
    return name;
  }

  async playCard(nth = 0) {
    await this.items('Your hand').nth(nth).click();
    await this.press('Play this card');
  }
}
