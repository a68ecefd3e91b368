import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../../lib/core/limits.ts';
import { playRound } from '../../e2e/support/play.ts';
import { until } from '../../e2e/support/until.ts';
import { timeClicks } from '../clicks.ts';
import { ask, snapshotOf } from '../client-port.ts';
import { atLeast, median, noted, percentile, under } from '../figures.ts';
import { seatTable } from '../table.ts';

const SMALL_TABLE = 4;

export async function measure(evening) {
  const table = await seatTable(evening, { people: 2, seats: SMALL_TABLE });
  const { host, crowd, code } = table;
  const small = await timeClicks(table);
  await ask(host, { type: 'end' });
  await ask(host, { type: 'toLobby' });

  await crowd.join(code, LIMITS.seats - SMALL_TABLE);
  const large = await timeClicks(table);

  await crowd.join(code, LIMITS.watchers, { watching: true });
  const name = 'Members of a full room who see a round to its verdict';
  return [
    ...figuresFor(SMALL_TABLE, small),
    ...figuresFor(LIMITS.seats, large),
    atLeast(name, await playWholeRound(table), LIMITS.seats + LIMITS.watchers),
  ];
}

const figuresFor = (seats, times) => [
  noted(`Click to paint on another browser, ${seats} seats, median (ms)`, median(times)),
  under(`Click to paint on another browser, ${seats} seats, p95 (ms)`, percentile(times, 0.95), 50),
];

async function playWholeRound({ players, host, crowd }) {
  const states = async () => [
    ...(await Promise.all(players.map((one) => snapshotOf(one)))),
    ...(await crowd.states()),
  ];
  const { id } = (await snapshotOf(host)).view.game.round;
  // The verdict may have run its time while the watchers came in.
  if ((await host.mainButton()) === 'Next round') await host.press('Next round');
  await until(async () => (await host.mainButton()) !== 'Next round');
  await playRound([...players, crowd]);
  await sleep(1_000);
  const hasSeenIt = ({ connection, view: { game } }) =>
    connection.is === 'connected' &&
    game.round.id >= id &&
    game.stage.wins &&
    game.stage.table.length === LIMITS.seats - 1;
  return (await states()).filter(hasSeenIt).length;
}
