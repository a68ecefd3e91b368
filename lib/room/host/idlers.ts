import { SKIPS_TO_SIT_OUT } from '../../game/rules.ts';
import { presentSeats } from '../../game/seats.ts';
import type { Dealer } from './dealer.ts';

/** Not until the round of the last skip is over: it can be undone until then, and a table of three can finish it. */
export function restIdlers(dealer: Dealer): void {
  const { game } = dealer;
  if (!game?.rules.restIdlers) return;
  const idlers = presentSeats(game).filter(
    ({ id, missed }) => missed >= SKIPS_TO_SIT_OUT && !game.round.skipped?.includes(id),
  );
  for (const { id } of idlers) dealer.amend(id, { resting: true });
  if (idlers.length > 0) dealer.seatEveryone();
}
