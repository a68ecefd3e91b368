import { SEATS_TO_GO_ON } from './rules.ts';
import type { Game, Seat, SeatId } from './state.ts';

export function newSeat(id: SeatId, bot: boolean): Seat {
  return {
    id,
    bot,
    presence: 'present',
    hand: [],
    won: [],
    swapped: false,
    swappedCard: false,
    missed: 0,
    reads: {},
  };
}

export function seatOf(game: Game, id: SeatId | null): Seat | undefined {
  return game.seats.find((seat) => seat.id === id);
}

export function presentSeats(game: Game): Seat[] {
  return game.seats.filter((seat) => seat.presence === 'present');
}

export function peoplePresent(game: Game): number {
  return presentSeats(game).filter((seat) => !seat.bot).length;
}

/** Too few to go on. Bots do not play on by themselves. */
export function isShort(game: Game): boolean {
  return presentSeats(game).length < SEATS_TO_GO_ON || peoplePresent(game) === 0;
}

/** While a game is stopped its time stands still, and nothing moves on the table. */
export function isStopped(game: Game): boolean {
  return game.stage.phase !== 'over' && (game.pause !== null || isShort(game));
}

export function takesPart(game: Pick<Game, 'round'>, seat: Pick<Seat, 'id' | 'presence'>): boolean {
  return seat.presence === 'present' && !game.round.out.includes(seat.id);
}

export function participants(game: Game): Seat[] {
  return game.seats.filter((seat) => takesPart(game, seat));
}

/** Those who play a card this round. */
export function players(game: Game): Seat[] {
  return participants(game).filter((seat) => game.rules.everyoneVotes || seat.id !== game.round.judge);
}

/** Bots fill the table: among two or more people they neither judge nor win the game. */
export function isContender(game: Game, seat: Seat): boolean {
  return !seat.bot || game.rules.botsCompete || (peoplePresent(game) < 2 && game.pause !== 'alone');
}

export function mayJudge(game: Game, seat: Seat): boolean {
  return takesPart(game, seat) && isContender(game, seat);
}

export function fixedJudge(game: Game): Seat | undefined {
  const seat = seatOf(game, game.match.fixedJudge ?? null);
  return seat && mayJudge(game, seat) ? seat : undefined;
}

/** The first seat to the judge's left that can judge. */
export function nextJudge(game: Game): Seat | undefined {
  const left = game.seats.findIndex((seat) => seat.id === game.round.judge) + 1;
  return [...game.seats.slice(left), ...game.seats.slice(0, left)].find((seat) => mayJudge(game, seat));
}
