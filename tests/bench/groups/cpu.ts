import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../e2e/support/until.ts';
import { noted, sum, under } from '../figures.ts';
import { GAME } from '../same-game.ts';
import { seatTable } from '../table.ts';

const SETTLE_MS = 4_000;
/** Long enough that both spells include the collection which Chromium runs some 20 s after a page goes quiet. */
const WATCH_MS = 45_000;

export async function measure(evening) {
  const { host } = await seatTable(evening, { people: 1, seats: GAME.players });
  await host.welcome.close();
  await host.press('Start game');
  await host.sees('Round 1');
  const hosting = await percentOfCore(host);

  // Idle comes second: a browser that has just started is busy, which would flatter the difference.
  await host.press('Leave');
  await until(async () => !(await host.hasClient()), 100);
  await host.page.goto('about:blank');
  const idle = await percentOfCore(host);
  return [
    noted('An idle browser (% of a core)', idle),
    under('Host while 8 players think, above an idle browser (% of a core)', hosting - idle, 2),
  ];
}

async function percentOfCore(player) {
  await sleep(SETTLE_MS);
  const before = new Map((await player.processes()).map(({ id, cpuTime }) => [id, cpuTime]));
  const start = performance.now();
  await sleep(WATCH_MS);
  const after = await player.processes();
  const seconds = (performance.now() - start) / 1_000;
  const shares = after.map(({ id, cpuTime }) => (100 * (cpuTime - (before.get(id) ?? 0))) / seconds);
  console.error(`  ${after.map(({ type }, index) => `${type} ${shares[index].toFixed(2)}`).join(', ')}`);
  return sum(shares);
}
