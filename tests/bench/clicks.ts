import { setTimeout as sleep } from 'node:timers/promises';
import { ask, snapshotOf } from './client-port.ts';
import { clickToPaint, found, paintScript } from './stopwatch.ts';

const CLICKS_EACH_WAY = 30;
/** People do not click while the last click is still being drawn and saved. */
const PAUSE_MS = 250;

/** Guest to host: playing a card and taking it back. Host to guest: the judge lingering over the table. */
export async function timeClicks({ players: [host, guest], crowd }) {
  const times = [];
  const time = async (button, { page }, list) => {
    await sleep(PAUSE_MS);
    times.push(await clickToPaint(button, page, paintScript(found(`[aria-label="${list}"]`))));
  };
  await ask(host, { type: 'setPolicy', policy: { firstJudge: (await snapshotOf(host)).view.room.you } });
  await host.press('Start game');
  while (times.length < CLICKS_EACH_WAY) {
    await guest
      .items('Your hand')
      .nth((times.length / 2) % 2)
      .click();
    await time(guest.button('Play this card'), host, 'Players');
    await time(guest.button('Take back'), host, 'Players');
  }
  await guest.playCard(2);
  await crowd.takeTurn();
  await guest.items('Table').first().waitFor();
  while (times.length < 2 * CLICKS_EACH_WAY)
    await time(host.items('Table').nth(times.length % 2), guest, 'Table');
  console.error(`  ${times.map(Math.round).join(' ')}`);
  await host.press('Pick this card');
  return times;
}
