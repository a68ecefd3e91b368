import type { CardId, Game, Laid, Reader, SeatId } from './state.ts';

// Guesses at the judge's pick, and the watchers' favourite. Neither scores, and nobody is ever awaited for one.

const MOST_READERS = 3;

/** Counts the round's guesses, and returns those who were right. */
export function countGuesses(game: Game, picked: CardId[]): SeatId[] {
  const { judge } = game.round;
  const called: SeatId[] = [];
  for (const seat of game.seats) {
    const guess = game.guesses[seat.id];
    // Somebody may have taken over the judging since they guessed.
    if (guess === undefined || seat.id === judge) continue;
    const [right, of] = seat.reads[judge] ?? [0, 0];
    if (picked.includes(guess)) called.push(seat.id);
    seat.reads = { ...seat.reads, [judge]: [right + Number(picked.includes(guess)), of + 1] };
  }
  return called;
}

/** The table, with the cards that most watchers liked best marked. */
export function withCrowd({ favourites }: Game, table: Laid[]): Laid[] {
  const fans = table.map(({ card }) => Object.values(favourites).filter((liked) => liked === card).length);
  const most = Math.max(1, ...fans);
  return table.map((laid, slot) => (fans[slot] === most ? { ...laid, crowd: most } : laid));
}

/** Those who were right most often, each with the judge whom they read best. */
export function bestReaders({ seats }: Game): Reader[] {
  const ids = seats.filter(({ presence }) => presence !== 'removed').map(({ id }) => id);
  return seats
    .flatMap(({ id, reads }) =>
      Object.entries(reads).map(([judge, [right, of]]) => ({ seat: id, judge: Number(judge), right, of })),
    )
    .filter(({ seat, judge, right }) => right > 0 && ids.includes(seat) && ids.includes(judge))
    .sort((a, b) => b.right - a.right || a.of - b.of)
    .filter(({ seat }, at, all) => all.findIndex((other) => other.seat === seat) === at)
    .slice(0, MOST_READERS);
}
