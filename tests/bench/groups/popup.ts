import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask } from '../client-port.ts';
import { median, noted, under } from '../figures.ts';
import { GAME } from '../same-game.ts';
import { found, paintScript } from '../stopwatch.ts';
import { seatTable } from '../table.ts';

const OPENINGS = 9;
const TOOLBAR = {
  flags: ['--enable-unsafe-extension-debugging', '--screen-info={1400x1000}', '--window-size=1300,900'],
  viewport: null,
};

export async function measure(evening) {
  addProbe(evening.extension);
  const { host, crowdIds } = await seatTable(evening, { people: 1, seats: GAME.players, options: TOOLBAR });
  await ask(host, { type: 'setPolicy', policy: { firstJudge: crowdIds[0] } });
  await host.press('Start game');
  await host.hand();
  // No page of the extension stays open to keep the popup's scripts warm.
  await host.welcome.close();
  await host.page.goto(`${evening.pageUrl}defaults.json`);

  const browser = await host.context.browser().newBrowserCDPSession();
  const { targetInfos } = await browser.send('Target.getTargets', { filter: [{ type: 'tab' }] });
  const { targetId } = targetInfos.find(({ url }) => url === host.page.url());
  const openings = [];
  while (openings.length < OPENINGS) {
    await sleep(700);
    await host.worker.evaluate(`void (globalThis.report = new Promise((resolve, fail) => {
      (globalThis.probe ??= new BroadcastChannel('probe')).onmessage = ({ data }) => resolve(data);
      setTimeout(fail, 30000, new Error('The popup showed no hand'));
    }))`);
    const clickedAt = Date.now();
    await browser.send('Extensions.triggerAction', { id: new URL(host.origin).host, targetId });
    const { startedAt, paintedAt } = await host.worker.evaluate('report');
    openings.push({ whole: paintedAt - clickedAt, browser: startedAt - clickedAt });
  }
  return [
    under('Opening the popup until the hand is shown (ms)', median(openings.map(({ whole }) => whole)), 150),
    noted('Of that, before the popup runs any script (ms)', median(openings.map(({ browser }) => browser))),
  ];
}

/** A popup is drawn before a debugger can attach to it, so this evening's copy times itself. */
function addProbe(extension) {
  const probe = `const startedAt = Date.now();
    ${paintScript('document', found('[aria-label="Your hand"] .title'))}.then((paintedAt) => {
      new BroadcastChannel('probe').postMessage({ startedAt, paintedAt });
      setTimeout(close, 200);
    });`;
  const page = join(extension, 'popup.html');
  writeFileSync(join(extension, 'probe.js'), probe);
  writeFileSync(
    page,
    readFileSync(page, 'utf8').replace('<script', '<script src="/probe.js"></script><script'),
  );
}
