import { LIMITS } from '../../../lib/core/limits.ts';
import { until } from '../../e2e/support/until.ts';
import { ask } from '../client-port.ts';
import { median, noted, percentile, under } from '../figures.ts';
import { RULES } from '../same-game.ts';
import { seatTable } from '../table.ts';

const GAPS_UNTIL_THE_POINT = `new Promise((done) => {
  const gaps = [];
  let last;
  requestAnimationFrame(function frame(now) {
    if (last) gaps.push(now - last);
    last = now;
    if (document.querySelector('.point')) done(gaps);
    else requestAnimationFrame(frame);
  });
})`;

export async function measure(evening) {
  const rules = { ...RULES, goal: 4, turnAtOnce: false };
  const { host, crowd } = await seatTable(evening, { people: 1, seats: LIMITS.seats, rules });
  await host.press('Start game');
  await host.sees('Round 1');
  await crowd.takeTurn();
  await host.button('Turn all over').waitFor();
  const stage = await host.openTab('tab.html?page=table');
  await stage.setViewportSize({ width: 1280, height: 720 });
  await stage
    .locator('.spread li')
    .nth(LIMITS.seats - 2)
    .waitFor();
  await stage.waitForTimeout(2_000);

  const isAllInPlace = () =>
    Boolean(document.querySelector('.spread .upright:not(.down)')) &&
    !document.querySelector('.spread :is(.down, .lit)');
  async function reveal() {
    await ask(host, { type: 'turnAll' });
    await until(() => stage.evaluate(isAllInPlace), 500);
    await ask(host, { type: 'pick', slot: 0 });
  }
  const [gaps] = await Promise.all([stage.evaluate(GAPS_UNTIL_THE_POINT), reveal()]);
  return [
    noted('The stage’s frames in a reveal at 20 seats, median (ms)', median(gaps)),
    under('The stage’s frames in a reveal at 20 seats, p95 (ms)', percentile(gaps, 0.95), 20),
    noted('How many were timed', gaps.length),
    noted('The longest of them (ms)', Math.max(...gaps)),
  ];
}
