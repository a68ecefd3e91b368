import { Crowd } from '../e2e/support/crowd.ts';
import { ask, snapshotOf } from './client-port.ts';
import { RULES } from './same-game.ts';

/** The first pack has too few green cards for a large table to play to a high goal. */
export const USUAL_RULES = { ...RULES, goal: 4 };

/** A lobby of `people` real extensions, the first of them hosting, with the other seats filled by a crowd. */
export async function seatTable(evening, { people, seats, rules = USUAL_RULES, options }) {
  const [players, crowd] = await Promise.all([evening.lobby(people, options), Crowd.gather(evening)]);
  const [host] = players;
  const { code, you } = (await snapshotOf(host)).view.room;
  const crowdIds = await crowd.join(code, seats - people);
  await ask(host, { type: 'setRules', rules });
  await ask(host, { type: 'setPolicy', policy: { firstJudge: you } });
  return { players, host, crowd, crowdIds, code };
}
