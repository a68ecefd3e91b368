import { awaited } from './awaited.ts';
import { closingTime } from './closing.ts';
import { closeTable, nextRound } from './round.ts';
import { isStopped, nextJudge, seatOf, takesPart } from './seats.ts';
import { skip } from './skipping.ts';
import { enter, type Game, type Laid, type Play, type Seat } from './state.ts';
import { timerEnd } from './timer.ts';
import { countVotes } from './verdict.ts';

/** Moves the game on until it is waiting for a person who is there, or for a deadline still to come. */
export function settle(game: Game): void {
  while (!isStopped(game) && step(game));
}

/** The next `time` at which `settle` would do something. */
export function nextDeadline(game: Game): number | null {
  if (isStopped(game)) return null;
  const { stage } = game;
  if (stage.phase === 'countdown') return stage.until;
  if (stage.phase === 'verdict') return stage.heldBy === null && !game.rules.relaxed ? stage.nextAt : null;
  if (stage.phase === 'playing' && stage.closesAt !== null) return stage.closesAt;
  return timerEnd(game.rules, stage.phase, game.since);
}

/** Makes one move that needs nobody, and says whether there was one. */
function step(game: Game): boolean {
  const { stage, round } = game;
  const due = game.time >= (nextDeadline(game) ?? Infinity);
  if (stage.phase === 'over') return false;
  if (stage.phase === 'verdict') {
    const holder = seatOf(game, stage.heldBy);
    if (holder && holder.presence !== 'present') {
      stage.heldBy = null;
      return true;
    }
    if (due) nextRound(game);
    return due;
  }

  const judge = seatOf(game, round.judge);
  const waitingFor = awaited(game);
  if (stage.phase !== 'voting' && !(judge && takesPart(game, judge))) {
    replaceJudge(game);
    return true;
  }
  if (due && waitingFor.length > 0 && !(stage.phase === 'playing' && stage.closesAt !== null)) {
    skip(game, waitingFor);
    return true;
  }

  if (stage.phase === 'countdown' && due) enter(game, { phase: 'playing', plays: [], closesAt: null });
  if (stage.phase === 'playing') {
    const closesAt = closingTime(game, stage);
    // A new closing time is a move too: without one, the timer applies again and may be overdue.
    if (closesAt !== stage.closesAt) game.stage = { ...stage, closesAt };
    else if (game.time >= (closesAt ?? Infinity)) closeTable(game, stage.plays);
  }
  if (stage.phase === 'judging' && game.rules.everyoneVotes && stage.table.every((laid) => laid.faceUp)) {
    enter(game, { phase: 'voting', table: stage.table, votes: [] });
  }
  if (stage.phase === 'voting' && waitingFor.length === 0) countVotes(game, stage);
  return game.stage !== stage;
}

/** The next seat judges the same round, and may not pick a card of its own. */
function replaceJudge(game: Game): void {
  const { stage } = game;
  const judge = nextJudge(game);
  if (!judge) {
    for (const seat of game.seats) withdraw(game, seat);
    nextRound(game, 'unjudged');
    return;
  }
  game.round.judge = judge.id;
  if (stage.phase !== 'playing') game.since = game.time;
  // A reader decides nothing, so their cards may stay.
  if (game.rules.everyoneVotes) return;
  withdraw(game, judge);
  if (stage.phase === 'judging') {
    stage.table = stage.table.map((laid) => ({ ...laid, aside: false }));
    stage.lingering = null;
    const mayScore = ({ seat, unclaimed }: Laid): boolean =>
      unclaimed || (seat !== null && seat !== judge.id);
    if (!stage.table.some(mayScore)) nextRound(game, 'void');
  }
}

/** Face-down cards go back to the hand. Those that everyone has seen stay, or their going would name their player. */
function withdraw({ stage, answers }: Game, seat: Seat): void {
  const stays = (play: Play & Partial<Laid>): boolean => {
    if (play.seat !== seat.id || play.faceUp) return true;
    (seat.presence === 'removed' ? answers.discards : seat.hand).push(play.card);
    return false;
  };
  if ('plays' in stage) stage.plays = stage.plays.filter(stays);
  if ('table' in stage) stage.table = stage.table.filter(stays);
}
