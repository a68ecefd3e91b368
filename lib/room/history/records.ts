import { type Typed, typedAmong } from '../../decks/typed.ts';
import { answerCard, type Cards, promptCard } from '../../game/faces.ts';
import type { CardId, SeatId } from '../../game/state.ts';
import { type GameView, wonBy } from '../../game/view.ts';
import { memberIn, type RoomView } from '../view.ts';

// History is in words and names, so that it still reads after the decks and the people have changed.

const MOST_LOVED = 3;

/** A person's name, or a bot's persona, for each seat that a record mentions. */
type Cast = Record<SeatId, string | number>;

export interface Entry {
  match: number;
  /** Its place in the lineage. Missing for what was played under release 1. */
  step?: number;
  cast: Cast;
  /** Played at a table that gave way to another. It can be read, and no longer counts. */
  dropped?: boolean;
}

export interface RoundRecord extends Entry {
  id: number;
  number: number;
  judge: SeatId;
  prompts: string[];
  /** What the prompts' authors chose, in the same order. Missing if none of them did. */
  promptPictures?: (string | null)[];
  /** The winning plays, which have a `seat` (null for Mr. Nobody, or while unclaimed), and the best loved of the rest. */
  plays: PlayRecord[];
}

export interface PlayRecord extends Typed {
  title: string;
  picture?: string;
  seat?: SeatId | null;
  unclaimed?: boolean;
  cheers: number;
}

export interface GameRecord extends Entry {
  winners: SeatId[];
  players: ({ id: SeatId; words: string[] } & Typed)[];
}

export interface Records {
  rounds: RoundRecord[];
  games: GameRecord[];
}

/** For each card on the table, a count for each emoji. */
export type Reactions = Record<CardId, number[]>;

export function roundRecordOf(
  room: RoomView,
  game: GameView,
  cards: Cards,
  reactions: Reactions,
): RoundRecord | undefined {
  const { round, stage, match } = game;
  if (!('wins' in stage) || stage.wins.length === 0) return undefined;
  const prompts = round.prompts.map((card) => promptCard(cards, game, { card }));
  const plays = stage.table.map((shown, slot): PlayRecord => {
    const { seat, unclaimed } = stage.wins.find((win) => win.slot === slot) ?? {};
    const cheers = (reactions[shown.card] ?? []).reduce((sum, count) => sum + count, 0);
    const answer = answerCard(cards, game, shown);
    const { title, picture } = answer;
    return {
      title,
      ...(picture && { picture }),
      ...typedAmong([...prompts, answer]),
      seat,
      unclaimed,
      cheers,
    };
  });
  const [loved] = plays
    .filter(({ seat, cheers }) => seat === undefined && cheers > 0)
    .sort((a, b) => b.cheers - a.cheers);
  const promptPictures = prompts.map(({ picture }) => picture ?? null);
  return {
    id: round.id,
    match: match.number,
    number: round.number,
    judge: round.judge,
    prompts: prompts.map(({ title }) => title),
    ...(promptPictures.some(Boolean) && { promptPictures }),
    plays: plays.filter((play) => play.seat !== undefined || play === loved),
    cast: castOf(room, [round.judge, ...stage.wins.flatMap(({ seat }) => seat ?? [])]),
  };
}

export function gameRecordOf(room: RoomView, game: GameView, cards: Cards): GameRecord | undefined {
  if (game.stage.phase !== 'over') return undefined;
  const seats = game.seats.filter(({ presence }) => presence !== 'removed').map(({ id }) => id);
  const playerAt = (id: SeatId): GameRecord['players'][number] => {
    const won = wonBy(game, id).map((card) => promptCard(cards, game, { card }));
    return { id, words: won.map(({ title }) => title), ...typedAmong(won) };
  };
  return {
    match: game.match.number,
    winners: game.stage.winners,
    players: seats.map(playerAt),
    cast: castOf(room, seats),
  };
}

/** The round, with the winner of an unclaimed card once they have come back for it. */
export function withDebtsPaid(round: RoundRecord, room: RoomView, game: GameView): RoundRecord {
  const debts = game.debts.filter((debt) => debt.round === round.id && game.match.number === round.match);
  if (round.dropped || debts.length === 0 || !isUnclaimed(round)) return round;
  // Both are in the order of the table.
  const owed = round.plays.filter(({ unclaimed }) => unclaimed !== undefined);
  const plays = round.plays.map((play) => {
    const seat = debts[owed.indexOf(play)]?.paidTo;
    return seat === undefined ? play : { ...play, seat, unclaimed: false };
  });
  const payees = debts.flatMap(({ paidTo }) => paidTo ?? []);
  return { ...round, plays, cast: { ...round.cast, ...castOf(room, payees) } };
}

/** The plays of one game that had the most reactions. */
export function bestLoved(rounds: RoundRecord[], game: number): (PlayRecord & { round: RoundRecord })[] {
  return rounds
    .filter(({ match, dropped }) => match === game && !dropped)
    .flatMap((round) => round.plays.map((play) => ({ ...play, round })))
    .filter(({ cheers }) => cheers > 0)
    .sort((a, b) => b.cheers - a.cheers)
    .slice(0, MOST_LOVED);
}

export function isUnclaimed({ plays }: RoundRecord): boolean {
  return plays.some(({ unclaimed }) => unclaimed);
}

export function castOf(room: RoomView, seats: SeatId[]): Cast {
  return Object.fromEntries(
    seats.flatMap((id) => {
      const who = memberIn(room, id)?.name ?? room.bots.find((bot) => bot.id === id)?.persona;
      return who === undefined ? [] : [[id, who]];
    }),
  );
}
