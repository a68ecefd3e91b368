import { hadCard } from './claims.ts';
import { endGame } from './ending.ts';
import type { CardId, Debt, Game, Seat } from './state.ts';
import { type GameView, wonBy } from './view.ts';

// A card can win while nobody present knows whose it is. Its prompts then wait for the owner.

export function isOpen({ paidTo }: Debt): boolean {
  return paidTo === undefined;
}

export function owed(debts: Debt[]): CardId[] {
  return debts.filter(isOpen).flatMap(({ prompts }) => prompts);
}

/** All the prompts that are points. */
export function wonOrOwed({ seats, debts }: Game): CardId[] {
  return [...seats.flatMap(({ won }) => won), ...owed(debts)];
}

/** Call when a seat comes back. `saw` is its last view, which shows whether the card was its own. */
export function collectDebts(game: Game, seat: Seat, saw: GameView | undefined): void {
  const before = seat.won.length;
  game.debts = game.debts.map((debt) => {
    if (!isOpen(debt) || !debt.among.includes(seat.id)) return debt;
    if (saw && isOwed(debt, seat, saw)) return pay(game, debt, seat);
    return orToBots(game, { ...debt, among: debt.among.filter((id) => id !== seat.id) });
  });
  const hasWon = seat.won.length > before && seat.won.length >= game.match.goal;
  if (hasWon && game.stage.phase !== 'over') endGame(game, [seat.id]);
}

/** Somebody who has played on at another table no longer has the card, but may have won that same round there. */
function isOwed({ round, card, prompts }: Debt, { id }: Seat, saw: GameView): boolean {
  if (saw.round.id === round) return hadCard(saw, card);
  return saw.round.id > round && wonBy(saw, id).some((won) => prompts.includes(won));
}

/** What no person can have played was a bot's. Nobody can tell which bot's, or whether it was Mr. Nobody's. */
export function orToBots(game: Game, debt: Debt): Debt {
  if (debt.among.length > 0) return debt;
  const bots = game.seats.filter(({ bot, presence }) => bot && presence === 'present');
  return pay(game, debt, bots[debt.round % bots.length]);
}

function pay(game: Game, debt: Debt, seat: Seat | undefined): Debt {
  const { stage, round } = game;
  const paidTo = seat?.id ?? null;
  (seat?.won ?? game.prompts.discards).push(...debt.prompts);
  if ('table' in stage && round.id === debt.round) {
    stage.table = stage.table.map((laid) =>
      laid.card === debt.card ? { ...laid, seat: paidTo, unclaimed: undefined } : laid,
    );
  }
  return { ...debt, among: [], paidTo };
}
