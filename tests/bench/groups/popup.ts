import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { extensionId } from '../../../scripts/extension-copy.ts';
import { ask } from '../client-port.ts';
import { median, noted, under } from '../figures.ts';
import { GAME } from '../same-game.ts';
import { found, paintScript } from '../stopwatch.ts';
import { seatTable } from '../table.ts';

const OPENINGS = 15;
const TOOLBAR = {
  flags: ['--enable-unsafe-extension-debugging', '--screen-info={1400x1000}', '--window-size=1300,900'],
  viewport: null,
};

export async function measure(evening) {
  addProbe(evening.extension);
  const options = { ...TOOLBAR, profile: pinnedProfile(evening) };
  const { host, crowdIds, code } = await seatTable(evening, { people: 1, seats: GAME.players - 1, options });
  const unpinned = await evening.player(TOOLBAR);
  await unpinned.join(code);
  await ask(host, { type: 'setPolicy', policy: { firstJudge: crowdIds[0] } });
  await host.press('Start game');
  for (const player of [host, unpinned]) {
    await player.hand();
    // No page of the extension stays open to keep the popup's scripts warm.
    await player.welcome.close();
    await player.page.goto(`${evening.pageUrl}defaults.json`);
  }
  const slower = await timeOpenings(unpinned);
  const { whole, browser } = await timeOpenings(host);
  return [
    under('Opening the popup until the hand is shown (ms)', whole, 150),
    noted('Of that, before the popup runs any script (ms)', browser),
    noted('The same, if Windfall is not pinned to the toolbar (ms)', slower.whole),
  ];
}

/** As the welcome page asks. Chromium waits a quarter of a second before it loads any unpinned extension's popup. */
function pinnedProfile({ folder, extension }) {
  const profile = join(folder, 'pinned');
  mkdirSync(join(profile, 'Default'), { recursive: true });
  const preferences = { extensions: { pinned_extensions: [extensionId(extension)] } };
  writeFileSync(join(profile, 'Default', 'Preferences'), JSON.stringify(preferences));
  return profile;
}

async function timeOpenings({ context, page, worker, origin }) {
  const browser = await context.browser().newBrowserCDPSession();
  const { targetInfos } = await browser.send('Target.getTargets', { filter: [{ type: 'tab' }] });
  const { targetId } = targetInfos.find(({ url }) => url === page.url());
  const times = { whole: [], browser: [] };
  while (times.whole.length < OPENINGS) {
    await sleep(1_000);
    await worker.evaluate(`void (globalThis.report = new Promise((resolve, fail) => {
      (globalThis.probe ??= new BroadcastChannel('probe')).onmessage = ({ data }) => resolve(data);
      setTimeout(fail, 30000, new Error('The popup showed no hand'));
    }))`);
    const clickedAt = Date.now();
    await browser.send('Extensions.triggerAction', { id: new URL(origin).host, targetId });
    const { startedAt, paintedAt } = await worker.evaluate('report');
    times.whole.push(paintedAt - clickedAt);
    times.browser.push(startedAt - clickedAt);
  }
  console.error(`  ${times.whole.join(' ')}`);
  return { whole: median(times.whole), browser: median(times.browser) };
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
