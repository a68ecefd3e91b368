import { deal } from '../../game/deal.ts';
import { obstacleIn } from '../start-check.ts';
import { lineUp } from '../view.ts';
import type { Dealer } from './dealer.ts';

/** Once Start has been pressed: deals when every player has the decks, or stops waiting if it no longer could. */
export function startWhenReady(dealer: Dealer): void {
  if (!dealer.starting) return;
  const { room, supply, loading } = dealer;
  if (obstacleIn({ ...room, supply })) dealer.starting = false;
  else if (lineUp(room).every(({ id }) => !(id in loading))) startNow(dealer);
}

export function startNow(dealer: Dealer): void {
  const { room, env } = dealer;
  for (const { id, resting, latecomer } of room.members)
    if (resting || latecomer) dealer.amend(id, { resting: false, latecomer: undefined });
  dealer.starting = false;
  dealer.dealtIn.clear();
  dealer.restockAt = null;
  dealer.game = deal({
    rules: room.rules,
    seats: lineUp(room).map((seat) => ({ id: seat.id, bot: 'persona' in seat })),
    stock: dealer.stock(),
    seed: env.secret(),
    now: env.clock.now(),
    firstJudge: room.policy.firstJudge,
    fixedJudge: room.policy.fixedJudge ?? undefined,
    last: room.last,
  });
}
