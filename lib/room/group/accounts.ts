import { LIMITS } from '../../core/limits.ts';
import { type GameView, wonBy } from '../../game/view.ts';
import { isWritten, markOf, type RoomCard } from '../decks/room-cards.ts';
import type { GameRecord, RoundRecord } from '../history/records.ts';
import { type MemberId, memberIn, type RoomRecord } from '../view.ts';
import { digits, type EntryOf, gameIdOf, tagOf } from './entries.ts';

// Each member puts what it sees into entries. All who saw the same write the same, so none of this has to be sent.

type Game = EntryOf<'game'>;

/** Nothing for a bot, or for somebody who is no longer in the room. */
function tagAt(room: RoomRecord, seat: MemberId | null | undefined): string | undefined {
  const member = memberIn(room, seat ?? null);
  return member && tagOf(member.key);
}

/** The game as it now stands, unless that is known. So one that is never finished counts too, and one that goes on counts once. */
export function gameEntry(id: string, room: RoomRecord, game: GameView, known?: Game): Game | undefined {
  const { stage, round, seats } = game;
  const isOver = stage.phase === 'over';
  // Somebody who left early may take up a game that the others have finished.
  const isBehind = known?.isOver && known.round > round.number;
  if (isBehind || game.won.flat().length === 0) return undefined;
  const results = seats.flatMap(({ id: seat, presence }) => {
    const [who, points] = [tagAt(room, seat), wonBy(game, seat).length];
    const isPlaying = presence === 'present' && !(isOver && known?.isOver);
    const tookPart = points > 0 || isPlaying || known?.results.some((old) => old.who === who);
    return who && tookPart ? { who, points, won: isOver && stage.winners.includes(seat) } : [];
  });
  const isKnown = known?.isOver === isOver && JSON.stringify(known.results) === JSON.stringify(results);
  if (isKnown || results.length === 0) return undefined;
  const people = seats.filter(({ bot, presence }) => !bot && presence === 'present').length;
  const rank = (known?.rank ?? 0) + Math.max(1, people);
  return { kind: 'game', id, rank, round: round.number, isOver, results: results.slice(0, LIMITS.seats) };
}

/** For a game that was over before the room had a name. */
export function pastGameEntry(evening: string, room: RoomRecord, record: GameRecord): Game {
  const results = record.players.flatMap(({ id, words }) => {
    const who = tagAt(room, id);
    return who ? { who, points: words.length, won: record.winners.includes(id) } : [];
  });
  return { kind: 'game', id: gameIdOf(evening, record.match), rank: 0, round: 0, isOver: true, results };
}

export function playEntries(evening: string, room: RoomRecord, round: RoundRecord): EntryOf<'play'>[] {
  const winners = round.plays.filter(({ seat }) => seat !== undefined);
  return round.plays.map((play) => ({
    kind: 'play',
    // The best loved of the rest has place 0.
    id: gameIdOf(evening, round.match) + digits(round.number, 4) + digits(winners.indexOf(play) + 1, 2),
    rank: play.cheers,
    prompts: round.prompts,
    title: play.title,
    ...(play.typed && { typed: play.typed }),
    won: winners.includes(play),
    by: tagAt(room, play.seat),
  }));
}

/** At the lowest rank, so that merely seeing a card never undoes an edit or brings one back. */
export function cardEntries(room: RoomRecord, cards: RoomCard[]): EntryOf<'card'>[] {
  return cards.filter(isWritten).map(({ pile, card, by }) => ({
    kind: 'card',
    id: markOf(pile, card.title),
    rank: 0,
    face: { pile, card },
    by: tagAt(room, by),
  }));
}
