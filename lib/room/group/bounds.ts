import { byId, type Entry, type EntryOf, ofKind, tagOf } from './entries.ts';
import { isInTotal, totalsWith } from './standings.ts';

/** How much a group keeps. docs/players/groups.md says what happens beyond each. */
export const KEPT = {
  people: 100,
  games: 100,
  latestPlays: 200,
  lovedPlays: 20,
  cards: 600,
  cardsTakenOut: 1000,
} as const;

/** With each person's total, and the name, the code and the rules. */
export const MOST_ENTRIES = Object.values(KEPT).reduce((sum: number, most) => sum + most, KEPT.people + 3);

/** The same for everybody who has the same entries. Totals come before games, and games in their order, which folding relies on. */
export function bounded(entries: Entry[]): Entry[] {
  const all = entries.toSorted(byId);
  const settings = all.filter(({ id }) => id === '');
  const { totals, games } = folded(ofKind(all, 'total'), ofKind(all, 'game'));
  const players = new Set([
    ...totals.map(({ id }) => id),
    ...games.flatMap(({ results }) => results.map(({ who }) => who)),
  ]);
  const hasPlayed = ({ id }: Entry): number => Number(players.has(tagOf(id)));
  const people = ofKind(all, 'person').sort((a, b) => hasPlayed(b) - hasPlayed(a) || b.rank - a.rank);
  return [
    ...settings,
    ...people.slice(0, KEPT.people),
    ...totals,
    ...games,
    ...keptCards(ofKind(all, 'card')),
    ...keptPlays(ofKind(all, 'play')),
  ];
}

/**
 * Old games go into their players' totals. Whoever holds a person's game holds all their earlier ones too, since that person
 * brought them to it. So a total leaves nothing out, whichever evenings this member has missed.
 */
function folded(
  before: EntryOf<'total'>[],
  all: EntryOf<'game'>[],
): { totals: EntryOf<'total'>[]; games: EntryOf<'game'>[] } {
  const totals = totalsWith(before, all.slice(0, -KEPT.games));
  const games = all
    .slice(-KEPT.games)
    .filter((game) => game.results.some(({ who }) => !isInTotal(game, totals.get(who))));
  const latestFirst = [...totals.values()].sort(
    (a, b) => byId({ id: b.through }, { id: a.through }) || byId(a, b),
  );
  return { totals: latestFirst.slice(0, KEPT.people), games };
}

function keptCards(all: EntryOf<'card'>[]): Entry[] {
  const oldestFirst = all.toSorted((a, b) => a.rank - b.rank);
  return [
    ...oldestFirst.filter(({ face }) => !face).slice(-KEPT.cardsTakenOut),
    ...oldestFirst.filter(({ face }) => face).slice(-KEPT.cards),
  ];
}

function keptPlays(all: EntryOf<'play'>[]): Entry[] {
  const kept = new Set([...all.filter(({ won }) => won).slice(-KEPT.latestPlays), ...bestLovedOf(all)]);
  return all.filter((play) => kept.has(play));
}

export function bestLovedOf(plays: EntryOf<'play'>[]): EntryOf<'play'>[] {
  return plays
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank || byId(b, a))
    .slice(0, KEPT.lovedPlays);
}
