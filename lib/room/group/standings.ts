import { type Entry, type EntryOf, ofKind, tagOf } from './entries.ts';

type Total = EntryOf<'total'>;

/** One person's record over all the group's evenings. */
export interface Standing {
  key: string;
  name: string;
  avatar: number;
  games: number;
  wins: number;
  points: number;
}

export function isInTotal(game: EntryOf<'game'>, total: Total | undefined): boolean {
  return total !== undefined && game.id <= total.through;
}

/** By tag. The games are in their order. */
export function totalsWith(before: Total[], games: EntryOf<'game'>[]): Map<string, Total> {
  const totals = new Map(before.map((total) => [total.id, total]));
  for (const game of games) {
    for (const { who, points, won } of game.results) {
      const old = totals.get(who);
      if (isInTotal(game, old)) continue;
      totals.set(who, {
        kind: 'total',
        id: who,
        rank: (old?.rank ?? 0) + 1,
        through: game.id,
        wins: (old?.wins ?? 0) + Number(won),
        points: (old?.points ?? 0) + points,
      });
    }
  }
  return totals;
}

/** The leader first, and without those who were removed. */
export function standingsIn(entries: Entry[], bans: string[]): Standing[] {
  const totals = totalsWith(ofKind(entries, 'total'), ofKind(entries, 'game'));
  return ofKind(entries, 'person')
    .flatMap(({ id: key, name, avatar }) => {
      const total = totals.get(tagOf(key));
      if (!total || bans.includes(key)) return [];
      return { key, name, avatar, games: total.rank, wins: total.wins, points: total.points };
    })
    .sort((a, b) => b.wins - a.wins || b.points - a.points || a.games - b.games || (a.key < b.key ? -1 : 1));
}
