import { awaited } from './awaited.ts';
import { playsEach, SECOND_CARD_MS } from './rules.ts';
import { participants, players } from './seats.ts';
import type { Game, Play, StageIn } from './state.ts';

const SMALL_TABLE = 5;
const SMALL_TABLE_CARDS = 4;

/** When the table closes, or null while that depends on somebody's first card. */
export function closingTime(game: Game, { plays, closesAt }: StageIn<'playing'>): number | null {
  const yetToPlay = awaited(game).length;
  if (game.rules.race && raceIsRun(game, plays, yetToPlay)) return game.time;
  if (yetToPlay > 0) return null;
  const mayPlayMore = players(game).some(
    ({ id, hand }) =>
      hand.length > 0 && plays.filter((play) => play.seat === id).length < playsEach(game.rules),
  );
  return mayPlayMore ? (closesAt ?? game.time + SECOND_CARD_MS) : game.time;
}

function raceIsRun(game: Game, plays: Play[], yetToPlay: number): boolean {
  return participants(game).length <= SMALL_TABLE ? plays.length >= SMALL_TABLE_CARDS : yetToPlay <= 1;
}
