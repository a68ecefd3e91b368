import { setTimeout as sleep } from 'node:timers/promises';
import { Crowd } from '../../e2e/support/crowd.ts';
import { until } from '../../e2e/support/until.ts';
import { median, noted, percentile, under } from '../figures.ts';
import { openDistantTab, TOUCH } from '../phone.ts';
import { onRelease1Page } from '../release-1.ts';
import { paintScript, timeFrom } from '../stopwatch.ts';

/** Each way. */
const TO_HOST_MS = 300;
const SEATS = 4;
const ROUNDS = 2 * SEATS;
/** People do not tap while the host's answer to the last tap is on its way. */
const PAUSE_MS = 3 * TO_HOST_MS;

/** What was tapped has to change or go, or a reaction to show. A countdown is no answer, nor is the browser's own highlight. */
const MARKUP_OF = `void (globalThis.markupOf = (control) => [control, ...document.querySelectorAll('.cheers')]
  .map(({ outerHTML }) => outerHTML.replace(/data-seconds="\\d+"/, '')).join())`;
const ANSWERED = paintScript('document', '!tapped.isConnected || markupOf(tapped) !== markupBefore');

export async function measure(evening) {
  const figures = (times) => [
    noted('From a tap to its first visible answer, 300 ms from the host, median (ms)', median(times)),
    under(
      'From a tap to its first visible answer, 300 ms from the host, p95 (ms)',
      percentile(times, 0.95),
      50,
    ),
  ];
  return [
    ...figures(await timeTaps(evening, evening.pageUrl)),
    ...(await onRelease1Page(evening, async (pageUrl) => figures(await timeTaps(evening, pageUrl)))),
  ];
}

async function timeTaps(evening, pageUrl) {
  const host = await evening.player({ extension: undefined, url: pageUrl });
  const guest = await evening.player({ ...TOUCH, url: 'about:blank' });
  const crowd = await Crowd.gather(evening, pageUrl.replace('http', 'ws'));
  const code = await host.startRoom();
  await openDistantTab(guest, TO_HOST_MS);
  await guest.page.goto(pageUrl);
  await guest.page.evaluate(MARKUP_OF);
  await guest.join(code);
  await crowd.join(code, SEATS - 2);
  await host.setGoal(ROUNDS + 1);
  await host.press('Start game');

  const times = {};
  async function tap(kind, control) {
    await sleep(PAUSE_MS);
    await control.evaluate((element) => {
      globalThis.tapped = element.closest('li') ?? element;
      globalThis.markupBefore = globalThis.markupOf(globalThis.tapped);
    });
    times[kind] ??= [];
    times[kind].push(await timeFrom(guest.page, 'click', () => control.tap(), guest.page, ANSWERED));
  }
  for (let round = 1; round <= ROUNDS; round++) {
    await Promise.all([host, guest].map((player) => player.sees(`Round ${round}`)));
    await playRound({ host, guest, crowd, tap });
  }
  await Promise.all([host, guest, crowd].map((one) => one.quit()));
  console.error(
    Object.entries(times)
      .map(([kind, ms]) => `  ${kind}: ${ms.map(Math.round).join(' ')}`)
      .join('\n'),
  );
  return Object.values(times).flat();
}

/** The guest makes every kind of tap that a round of the plain game has. */
async function playRound({ host, guest, crowd, tap }) {
  const press = (name) => tap(name, guest.button(name));
  const plays = async (player) => (await player.mainButton()) === 'Play this card';
  await until(async () => (await plays(host)) || (await plays(guest)));
  await sleep(PAUSE_MS);
  const [hostPlays, guestPlays] = [await plays(host), await plays(guest)];
  if (guestPlays) {
    await tap('a card in the hand', guest.items('Your hand').first());
    await press('Play this card');
    await press('Take back');
    await tap('a card in the hand', guest.items('Your hand').nth(1));
    await press('Play this card');
  }
  if (hostPlays) await host.playCard();
  await crowd.takeTurn({ next: false });

  if (!guestPlays) {
    await tap('a card that is face down', guest.items('Table').first());
    await press('Turn one');
    await press('Turn all over');
    await tap('a card on the table', guest.items('Table').first());
    await press('Pick this card');
  } else if (!hostPlays) {
    await host.press('Turn all over');
    await host.items('Table').first().locator('.note').click();
    await host.press('Pick this card');
  }
  await until(async () => {
    await crowd.takeTurn({ next: false });
    return (await guest.mainButton()) === 'Next round';
  });
  await tap('a reaction', guest.page.locator('.reactions button').first());
  await press('Next round');
}
