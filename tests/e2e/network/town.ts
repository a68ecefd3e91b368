import { expect, onTestFinished } from 'vitest';
import { findChromium, findFirefox } from '../../../scripts/programs.mjs';
import { FirefoxPlayer } from '../support/firefox.ts';
import { Internet, SERVER } from '../support/nat.ts';
import { withNoAddressPopup } from '../support/player.ts';
import { evening } from '../support/test.ts';
import { selfSigned } from './certificate.ts';
import { STUN, startCoturn } from './coturn.ts';

/** The last such flag wins, so private addresses are hidden behind random names, as they are for real users. */
const AS_SHIPPED = withNoAddressPopup('Translate');

/** A broker and coturn on the made-up internet. The extension's defaults name STUN, but no TURN server and no relay. */
export async function town() {
  const internet = new Internet();
  onTestFinished(() => internet.close());
  const certificate = selfSigned(internet.folder);
  await startCoturn(internet, certificate);
  const night = await evening({ host: SERVER, ice: [{ urls: STUN }] });
  /** With a `url`, they have no extension. */
  async function behind(router, name, url, more = []) {
    const home = await internet.home(router);
    const executablePath = home.wrap(findChromium());
    return Object.assign(
      await night.player({
        name,
        executablePath,
        flags: [certificate.trust, AS_SHIPPED, ...more],
        ...(url && { url, extension: undefined }),
      }),
      { home },
    );
  }
  async function firefoxBehind(router, name) {
    const home = await internet.home(router);
    const player = await FirefoxPlayer.launch(night, {
      name,
      preferences: {},
      executablePath: home.wrap(findFirefox()),
      debuggingPort: await internet.tunnelTo(home),
    });
    await player.openSidebar();
    return player;
  }
  return { internet, night, certificate, behind, firefoxBehind };
}

/** Fills in boxes of the connection settings, by their labels, and leaves the settings open. */
export async function saveServers(player, boxes, { relayOnly = false } = {}) {
  await player.menu('Settings');
  const drawer = player.page.locator('details', { hasText: 'Your own servers' });
  if ((await drawer.getAttribute('open')) === null) await drawer.locator('summary').click();
  for (const [label, value] of Object.entries(boxes)) await player.box(label).fill(value);
  await player.toggle('Relay only', relayOnly);
  // Or the word from an earlier save would pass for this one's.
  await player.page.getByText('Saved.').first().waitFor({ state: 'hidden' });
  await player.press('Save');
  await player.sees('Saved.');
}

/** Runs the check, and expects these among its findings. */
export async function expectCheck(player, ...findings) {
  await player.press('Check my connection');
  await player.sees('This tests your own side');
  const lines = await player.items('Results of the check').allTextContents();
  expect(lines).toEqual(expect.arrayContaining(findings.map((words) => expect.stringContaining(words))));
  await player.press('Close');
}
