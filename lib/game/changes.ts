import { awaited } from './awaited.ts';
import { endGame } from './ending.ts';
import type { Stock } from './piles.ts';
import { arrive, claim, depart, type LastKnown, noticeSolitude, reinstate } from './presence.ts';
import type { Outcome } from './refusal.ts';
import { restock } from './restocking.ts';
import { beginRound } from './round.ts';
import { addMinutes, changeRules } from './rule-changes.ts';
import { EXTRA_MINUTES, type Rules } from './rules.ts';
import { peoplePresent, seatOf } from './seats.ts';
import { skip, unskip } from './skipping.ts';
import type { CardId, Game, SeatId, Side } from './state.ts';
import { strike } from './striking.ts';
import { isTimeUp, MINUTE_MS } from './timer.ts';

/** What the room tells the game. No player can send one of these. */
export type Change =
  | { type: 'tick' }
  /** A latecomer, or somebody who is back. */
  | ({ type: 'arrive'; seat: SeatId; bot: boolean } & LastKnown)
  /** Somebody who is back in the room, but not at the table. */
  | ({ type: 'claim'; seat: SeatId } & LastKnown)
  | { type: 'absent'; seat: SeatId }
  | { type: 'remove'; seat: SeatId }
  /** Undoes a removal. `won` are the points that the seat had. */
  | { type: 'reinstate'; seat: SeatId; bot: boolean; won: CardId[] }
  | { type: 'skip' | 'unskip'; seat: SeatId }
  | { type: 'rules'; rules: Partial<Rules> }
  | { type: 'addMinutes' }
  | { type: 'fixJudge'; seat: SeatId | undefined }
  | { type: 'restock'; stock: Stock }
  | { type: 'keepPlaying'; goal: number }
  | { type: 'strike'; side: Side; card: CardId }
  | { type: 'end' };

export function applyChange(game: Game, change: Change): Outcome {
  const peopleBefore = peoplePresent(game);
  switch (change.type) {
    case 'tick':
      break;
    case 'arrive':
      arrive(game, change.seat, change.bot, change);
      break;
    case 'claim':
      claim(game, seatOf(game, change.seat), change);
      break;
    case 'absent':
    case 'remove':
      depart(game, change.seat, change.type === 'remove');
      break;
    case 'skip':
      if (!awaited(game).includes(change.seat)) return 'not-awaited';
      skip(game, [change.seat]);
      break;
    case 'unskip':
      return unskip(game, change.seat);
    case 'reinstate':
      reinstate(game, change.seat, change.bot, change.won);
      break;
    case 'rules':
      changeRules(game, change.rules);
      break;
    case 'addMinutes':
      addMinutes(game);
      break;
    case 'fixJudge':
      game.match = { ...game.match, fixedJudge: change.seat };
      break;
    case 'restock':
      restock(game, change.stock);
      break;
    case 'keepPlaying':
      if (game.stage.phase !== 'over') return 'not-now';
      keepPlaying(game, change.goal);
      break;
    case 'strike':
      strike(game, change.side, change.card);
      break;
    case 'end':
      if (game.stage.phase === 'over') return 'not-now';
      endGame(game);
      break;
  }
  noticeSolitude(game, peopleBefore);
  return undefined;
}

/** The game is not over after all. A round that the ending cleared away keeps its number. */
function keepPlaying(game: Game, goal: number): void {
  game.match = { ...game.match, goal };
  if (isTimeUp({ rules: game.rules, time: game.time + EXTRA_MINUTES * MINUTE_MS })) addMinutes(game);
  beginRound(game, game.round.number + Number(game.round.prompts.length > 0));
}
