import { endGame, leaders, mayWin, timeBoxWinners } from './ending.ts';
import { drawPrinted } from './piles.ts';
import { nextRound } from './round.ts';
import { VERDICT_MS } from './rules.ts';
import { enter, type Game, type Laid, type StageIn } from './state.ts';

/** Gives the prompts to whoever played the picked slots, and ends the game if that wins it. */
export function award(game: Game, table: Laid[], picks: number[]): void {
  const { prompts } = game.round;
  const takers = game.seats.filter(({ id }) => picks.some((slot) => table[slot]?.seat === id));
  const [first, ...tied] = takers;
  (first?.won ?? game.prompts.discards).push(...prompts);
  for (const seat of tied) seat.won.push(...prompts.flatMap(() => drawPrinted(game.prompts, game.random)));
  enter(game, { phase: 'verdict', table, picks, nextAt: game.time + VERDICT_MS, heldBy: null });

  const atGoal = takers.filter((seat) => seat.won.length >= game.match.goal && mayWin(game, seat));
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
