import type { Action } from '../../game/action.ts';
import type { Refusal } from '../refusal.ts';
import { barToMove, isMove, isPastRound, type Request, ROOM_REQUESTS, refusalOf } from '../request.ts';
import type { Member } from '../view.ts';
import type { Dealer } from './dealer.ts';
import { restockWhenReady } from './restocking.ts';

/** Carries out a request for the member whose link it came by. `round` is the round that they were looking at. */
export function carryOut(dealer: Dealer, by: Member, request: Request, round: number): Refusal | undefined {
  if (isMove(request)) return makeMove(dealer, by, request, round);
  const refusal = refusalOf(dealer.viewFor(by.id), request, round);
  if (refusal) return refusal;
  const { checkDecks, apply } = ROOM_REQUESTS[request.type];
  const unfit = checkDecks?.(dealer, request);
  if (!unfit) apply(dealer, request, by);
  return unfit;
}

/** The two halves of `refusalOf`, of which the engine asks the second itself. */
function makeMove(dealer: Dealer, by: Member, action: Action, round: number): Refusal | undefined {
  const { room, game } = dealer;
  const asker = { you: by.id, host: room.host, members: room.members };
  const bar = barToMove(asker, action.type, isPastRound(game, round));
  if (bar) return bar;
  restockWhenReady(dealer);
  if (action.type === 'playAgain' && game?.stage.phase === 'over') clearEmptySeats(dealer);
  return dealer.act(by.id, action);
}

/** Those who left or went to watch had their seats kept for the sake of their score, which is now spent. */
function clearEmptySeats(dealer: Dealer): void {
  for (const { id, status, watching } of dealer.room.members) {
    if (status === 'left' || watching) dealer.change({ type: 'remove', seat: id });
  }
}
