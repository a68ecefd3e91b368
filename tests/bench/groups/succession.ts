import { until } from '../../e2e/support/until.ts';
import { ask, snapshotOf } from '../client-port.ts';
import { under } from '../figures.ts';
import { fromRelease1Bench } from '../release-1.ts';
import { seatTable } from '../table.ts';

export async function measure(evening) {
  // Those who came first are the heirs, so both new hosts are real extensions.
  const { players, crowd, crowdIds } = await seatTable(evening, { people: 3, seats: 8 });
  const [first, second, third] = players;
  await ask(first, { type: 'setPolicy', policy: { firstJudge: crowdIds[0] } });
  await first.press('Start game');
  await Promise.all(players.map((player) => player.hand()));

  /** Until everybody who is left is with the heir, and has seen a card that it played since. */
  async function timeLoss(lose, survivors) {
    const [heir] = survivors;
    const { you } = (await snapshotOf(heir)).view.room;
    const everybody = (holds) =>
      until(async () => {
        const states = await Promise.all([crowd.states(), ...survivors.map((one) => snapshotOf(one))]);
        return states.flat().every(({ connection, view }) => connection.is === 'connected' && holds(view));
      }, 50);
    const lostAt = await lose();
    await everybody(({ room, game }) => room.host === you && !game.stop);
    await ask(heir, { type: 'play', card: (await snapshotOf(heir)).view.game.hand[0] });
    await everybody(({ game }) => game.stage.played?.includes(you));
    return (Date.now() - lostAt) / 1_000;
  }
  const timed = (act) => async () => {
    const at = Date.now();
    await act();
    return at;
  };

  const left = await timeLoss(
    timed(() => first.press('Leave')),
    [second, third],
  );
  const killed = await timeLoss(
    timed(() => second.signal('SIGKILL')),
    [third],
  );
  await Promise.all([...players, crowd].map((one) => one.quit()));
  const figures = [
    under('Play goes on after the host leaves (s)', left, 3),
    under('Play goes on after the host is killed (s)', killed, 8),
  ];
  return [...figures, ...(await fromRelease1Bench('succession', figures))];
}
