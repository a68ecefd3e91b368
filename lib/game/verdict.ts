import { orToBots } from './debts.ts';
import { endGame, leaders, mayWin, timeBoxWinners } from './ending.ts';
import { countGuesses, withCrowd } from './guessing.ts';
import { drawPrinted } from './piles.ts';
import { nextRound } from './round.ts';
import { VERDICT_MS } from './rules.ts';
import { type CardId, enter, type Game, type Laid, type StageIn } from './state.ts';

/** Gives the prompts to whoever played the picked slots, and ends the game if that wins it. */
export function award(game: Game, table: Laid[], picks: number[]): void {
  const { prompts } = game.round;
  const picked = table.filter((_, slot) => picks.includes(slot));
  const scoreBefore = game.seats.map(({ won }) => won.length);
  const called = countGuesses(
    game,
    picked.map(({ card }) => card),
  );
  const nextAt = game.time + VERDICT_MS;
  enter(game, { phase: 'verdict', table: withCrowd(game, table), picks, called, nextAt, heldBy: null });

  // The first takes the prompts, and each who is tied with them as many from the pile.
  const prizes = [prompts];
  const prize = (): CardId[] => prizes.pop() ?? prompts.flatMap(() => drawPrinted(game.prompts, game.random));
  for (const seat of game.seats) if (picked.some((laid) => laid.seat === seat.id)) seat.won.push(...prize());
  for (const { card } of picked.filter(({ unclaimed }) => unclaimed)) {
    const debt = { round: game.round.id, card, prompts: prize(), among: game.unheard };
    game.debts = [...game.debts, orToBots(game, debt)];
  }
  game.prompts.discards.push(...prizes.flat());

  const atGoal = game.seats.filter(
    (seat, index) =>
      seat.won.length > (scoreBefore[index] ?? 0) && seat.won.length >= game.match.goal && mayWin(game, seat),
  );
  const winners = atGoal.length > 0 ? leaders(game, atGoal) : timeBoxWinners(game);
  if (winners) endGame(game, winners);
}

export function countVotes(game: Game, { table, votes }: StageIn<'voting'>): void {
  if (votes.length === 0) {
    nextRound(game, 'void');
    return;
  }
  const counted = table.map((laid, slot) => ({
    ...laid,
    votes: votes.filter((vote) => vote.slot === slot).length,
  }));
  const most = Math.max(...counted.map((laid) => laid.votes));
  const picks = counted.flatMap((laid, slot) => (laid.votes === most ? [slot] : []));
  award(game, counted, picks);
}
