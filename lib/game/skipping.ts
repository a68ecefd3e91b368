import type { Outcome } from './refusal.ts';
import { seatOf } from './seats.ts';
import { tableView } from './show.ts';
import { enter, type Game, isDecided, type Laid, type SeatId } from './state.ts';
import { type TableView, tableOf } from './view.ts';

/** The table stops waiting for these seats. */
export function skip(game: Game, seats: SeatId[]): void {
  const { round, rules } = game;
  round.out = [...round.out, ...seats];
  round.skipped = [...(round.skipped ?? []), ...seats];
  if (seats.includes(round.judge) && !rules.everyoneVotes) round.relieved ??= round.judge;
  for (const seat of game.seats) if (seats.includes(seat.id)) seat.missed++;
}

/** Why this seat cannot be brought back into the round. */
export function unskipRefusal(view: TableView, id: SeatId): Outcome {
  const { round, stage, rules, seats } = view;
  const isThere = seats.some((seat) => seat.id === id && seat.presence === 'present');
  if (!isThere || !round.skipped?.includes(id)) return 'not-skipped';
  if (isDecided(stage)) return 'too-late';
  const hasSomethingToDo = stage.phase === 'playing' || id === round.relieved || rules.everyoneVotes;
  return hasSomethingToDo || mayReopen(view) ? undefined : 'too-late';
}

export function unskip(game: Game, id: SeatId): Outcome {
  const view = tableView(game);
  const refusal = unskipRefusal(view, id);
  if (refusal) return refusal;
  const { round, stage } = game;
  const seat = seatOf(game, id);
  if (seat) seat.missed = Math.max(0, seat.missed - 1);
  round.out = round.out.filter((other) => other !== id);
  round.skipped = round.skipped?.filter((other) => other !== id);
  if (id === round.relieved) Object.assign(round, { judge: id, relieved: undefined });
  game.since = game.time;
  if (stage.phase === 'judging' && mayReopen(view)) reopen(game, stage.table);
  return undefined;
}

/** Mr. Nobody draws again when the table next closes. */
function reopen(game: Game, table: Laid[]): void {
  game.answers.discards.push(...table.flatMap(({ seat, card }) => (seat === null ? card : [])));
  const plays = table.flatMap(({ faceUp: _, ...play }) => (play.seat === null ? [] : play));
  enter(game, { phase: 'playing', plays, closesAt: null });
}

/** A card that came after one had been turned would stand out. In a race or a potpourri, being late is the point. */
function mayReopen({ stage, rules }: TableView): boolean {
  return stage.phase === 'judging' && !tableOf(stage).some(Boolean) && !rules.race && !rules.potpourri;
}
