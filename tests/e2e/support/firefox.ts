import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../../scripts/programs.mjs';

const PATIENCE_MS = 45_000;
const OFFLINE = { 'network.dns.disabled': true, 'network.proxy.type': 0 };
/** Puppeteer would make all files one origin, which no user's Firefox does. */
const AS_SHIPPED = { 'security.fileuri.strict_origin_policy': true };
/** The same titles as the players with Chromium read. */
const BRITISH = { 'intl.accept_languages': 'en-GB' };
/** Lets two browsers on one machine reach each other with no multicast. */
const ONE_MACHINE = {
  'media.peerconnection.ice.loopback': true,
  'media.peerconnection.ice.obfuscate_host_addresses': false,
};

/**
 * One person with Firefox, in its real sidebar or popup, or at `url` with no extension. WebDriver lists neither of the
 * first two, so this reaches them from the browser's own window. Scripts are strings, because they run there and not here.
 */
export class FirefoxPlayer {
  static async launch(evening, { name, url, preferences = ONE_MACHINE, ...launchOptions }) {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      userDataDir: mkdtempSync(join(evening.folder, 'firefox-')),
      args: ['--remote-allow-system-access'],
      extraPrefsFirefox: { ...OFFLINE, ...AS_SHIPPED, ...BRITISH, ...preferences },
      defaultViewport: null,
      ...launchOptions,
    });
    evening.afterwards(() => browser.close());
    const id = url ? '' : await browser.installExtension(evening.copy('firefox-mv2'));
    const { result } = await browser.connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' });
    const player = Object.assign(new FirefoxPlayer(), { name, browser, id, ...result.contexts[0] });
    await (url ? player.#openPage(url) : player.#closeWelcome());
    return player;
  }

  /** It opens by itself on installing, and would close a popup. */
  async #closeWelcome() {
    await this.#until('the welcome page', async () => (await this.views()).includes('tab'));
    await this.#inWindow('gBrowser.removeAllTabsBut(gBrowser.tabs[0])');
  }

  async #openPage(url) {
    [this.tab] = await this.browser.pages();
    await this.tab.goto(url);
    await this.use('page');
  }

  /** The kinds of page that the extension has open. */
  views() {
    return this.#inWindow('return [...extension.views].map(({ viewType }) => viewType)');
  }

  async openPopup() {
    await this.#inWindow(`
      const { ExtensionParent } = ChromeUtils.importESModule('resource://gre/modules/ExtensionParent.sys.mjs');
      ExtensionParent.apiManager.global.browserActionFor(extension).triggerAction(window)`);
    await this.use('popup');
  }

  async openSidebar() {
    await this.#inWindow(`
      await SidebarController.show([...SidebarController.sidebars.keys()].find((key) => key.endsWith('-sidebar-action')))`);
    await this.use('sidebar');
  }

  /** Opens a page, floats the game over it as the shortcut does, and returns the page. */
  async floatOver(url) {
    const page = await this.browser.newPage();
    await page.goto(url);
    await this.#inWindow(`
      extension.tabManager.addActiveTabPermission(gBrowser.selectedTab);
      extension.shortcuts.onCommand('overlay')`);
    await this.#until('the overlay', () => this.overlayId());
    return page;
  }

  /** Changes if the overlay's frame is reloaded. */
  overlayId() {
    return this.#inWindow(`
      return gBrowser.selectedBrowser.browsingContext.getAllBrowsingContextsInSubtree()
        .find(({ currentURI }) => currentURI?.filePath === '/overlay.html')?.currentWindowGlobal.innerWindowId`);
  }

  /** Waits for that kind of view, and acts in it from now on. */
  async use(view) {
    this.view = view;
    await this.#until(`the ${view}`, () =>
      this.#inView('return content.innerWidth > 0 && all("button").length > 0'),
    );
  }

  async closeView() {
    await this.#inView('content.setTimeout(() => content.close())');
    await this.#until(`the ${this.view} to close`, async () => !(await this.views()).includes(this.view));
  }

  /** The text of all that matches a selector. */
  async texts(selector) {
    return (await this.#inView('return all(args[0]).map((one) => one.textContent)', selector)) ?? [];
  }

  /** The view's size, and whether anything sticks out sideways. */
  layout() {
    return this.#inView(`
      const sticksOut = all('button, input, textarea').some((one) => one.getBoundingClientRect().right > content.innerWidth);
      return { width: content.innerWidth, height: content.innerHeight, sticksOut }`);
  }

  async sees(words) {
    await this.#until(`“${words}”`, async () => (await this.texts('body')).join().includes(words));
  }

  async press(...names) {
    for (const name of names)
      await this.#until(`the button “${name}”`, () => this.#click('button, summary', name));
  }

  async fill(label, value) {
    const type = 'const box = labelled(args[0]); box?.setUserInput(args[1]); return Boolean(box)';
    await this.#until(`the box “${label}”`, () => this.#inView(type, label, value));
  }

  /** Presses a copy button, and returns what is then on the clipboard. */
  async copied(button) {
    await this.#inWindow(`Services.clipboard.emptyClipboard(Ci.nsIClipboard.kGlobalClipboard)`);
    await this.press(button);
    const read = `return Services.clipboard.hasDataMatchingFlavors(['text/plain'], Ci.nsIClipboard.kGlobalClipboard)
      && navigator.clipboard.readText()`;
    return this.#until('the clipboard', () => this.#inWindow(read));
  }

  async tryToJoin(invite) {
    await this.fill('Your name', this.name);
    await this.fill('Room code or invite', invite);
    await this.press('Join');
  }

  async mainButton() {
    return (await this.texts('[data-main]'))[0] ?? '';
  }

  /** For `playWhile`, in the plain game. */
  async takeTurn({ next = true } = {}) {
    const main = await this.mainButton();
    if (main === '' || (main === 'Next round' && !next)) return false;
    if (await this.#click('[data-main]', main)) return true;
    await this.#click('[data-choices] .face');
    return false;
  }

  /** With the mouse, and only if nothing covers it. */
  #click(selector, name) {
    return this.#inView(
      `const [selector, name] = args;
      const target = all(selector).findLast((one) => !name || (one.ariaLabel ?? one.textContent) === name);
      if (!target || target.disabled) return false;
      target.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const { left, top, width, height } = target.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      if (!target.contains(content.document.elementFromPoint(x, y))) return false;
      for (const type of ['mousedown', 'mouseup']) content.synthesizeMouseEvent(type, x, y, {}, {});
      return true`,
      selector,
      name,
    );
  }

  async #until(what, look) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
      const found = await look();
      if (found) return found;
    }
    throw new Error(`${this.name} waited in vain for ${what}, and sees: ${await this.texts('body')}`);
  }

  /** Nothing, if the view is not there or goes away. */
  async #inView(body, ...args) {
    const topic = `windfall-${crypto.randomUUID()}`;
    const script = `{
      const args = ${JSON.stringify(args)};
      const all = (selector) => [...content.document.querySelectorAll(selector)];
      const labelled = (name) => all('label').findLast((one) => one.textContent.startsWith(name))?.control;
      try { sendAsyncMessage('${topic}', { value: (() => { ${body} })() }); }
      catch (error) { sendAsyncMessage('${topic}', { error: String(error) }); }
    }`;
    const { value, error } = await this.#inWindow(`
      const post = frame?.messageManager;
      return !post ? {} : new Promise((resolve) => {
        post.addMessageListener('${topic}', ({ data }) => resolve(data), true);
        post.loadFrameScript(${JSON.stringify(`data:,${encodeURIComponent(script)}`)}, false);
        const look = () => (frame.isConnected ? setTimeout(look, 1000) : resolve({}));
        look();
      })`);
    if (error) throw new Error(error);
    return value;
  }

  async #inWindow(body) {
    const { result } = await this.browser.connection.send('script.evaluate', {
      target: { context: this.context },
      awaitPromise: true,
      expression: `(async () => {
        const extension = WebExtensionPolicy.getByID('${this.id}')?.extension;
        const frame = extension
          ? [...extension.views].find(({ viewType }) => viewType === '${this.view}')?.xulBrowser
          : gBrowser.selectedBrowser;
        ${body}
      })().then((value) => JSON.stringify(value ?? null))`,
    });
    if (result.type === 'exception') throw new Error(result.exceptionDetails.text);
    return JSON.parse(result.result.value);
  }
}
