import { bestReaders } from './guessing.ts';
import { isContender } from './seats.ts';
import { enter, type Game, isDecided, playsIn, type Seat, type SeatId } from './state.ts';
import { isTimeUp } from './timer.ts';

export function mayWin(game: Game, seat: Seat): boolean {
  return seat.presence !== 'removed' && isContender(game, seat);
}

/** Those with the most cards, among the seats that may win. With no card won, nobody leads. */
export function leaders(game: Game, among: Seat[] = game.seats): SeatId[] {
  const rivals = among.filter((seat) => mayWin(game, seat));
  const most = Math.max(1, ...rivals.map(({ won }) => won.length));
  return rivals.filter(({ won }) => won.length === most).map(({ id }) => id);
}

/** At the end of a round: the winners, if time is up. The first tie books one deciding round instead. */
export function timeBoxWinners(game: Game): SeatId[] | undefined {
  const { match, round } = game;
  if (!isTimeUp(game)) return undefined;
  const ahead = leaders(game);
  if (ahead.length === 1 || round.number >= (match.decider ?? Infinity)) return ahead;
  game.match = { ...match, decider: match.decider ?? round.number + 1 };
  return undefined;
}

/** A verdict stays on show beside the winners. An undecided round is cleared away unseen. */
export function endGame(game: Game, winners: SeatId[] = leaders(game)): void {
  const { stage } = game;
  game.pause = null;
  if (stage.phase !== 'verdict') clearTable(game);
  const { table, picks, called } = stage.phase === 'verdict' ? stage : { table: [], picks: [], called: [] };
  enter(game, { phase: 'over', table, picks, called, winners, readers: bestReaders(game) });
}

/** Discards what the round put out. The caller enters a new stage next. */
export function clearTable(game: Game): void {
  const { stage, round } = game;
  game.answers.discards.push(...playsIn(stage).map(({ card }) => card));
  if (stage.phase === 'choosing') game.prompts.discards.push(...stage.options.flat());
  if (!isDecided(stage)) game.prompts.discards.push(...round.prompts);
  round.prompts = [];
}
