import { wonBy } from '../../game/view.ts';
import type { View } from '../view.ts';

// A *step* is something that people made: a decided round, an ending, a late point, a card written in the lobby.

/** How far a table has come. */
export interface Progress {
  steps: number;
  /** Each step counts once for everybody who was there, and not at all for somebody who was alone. */
  plays: number;
}

/** One host's time with a table. Its figures count on from the stint before. */
interface Stint extends Progress {
  id: string;
  /** Whether the latest step was made by one person alone. */
  alone: boolean;
}

/**
 * The stints that led to a table, the present one last. Only one host ever adds to a stint, so two tables that share
 * one agree as far as the shorter goes. Empty while release 1 hosts.
 */
export type Lineage = Stint[];

/** What each of two tables has done since they parted. */
export interface Parting {
  ours: Progress;
  theirs: Progress;
  /** The last step that they share. Missing if they have no stint in common. */
  at?: number;
}

export const MOST_STINTS = 32;

export function headOf(lineage: Lineage): Stint {
  return lineage.at(-1) ?? { id: '', steps: 0, plays: 0, alone: false };
}

/** Without a last stint in which nothing has happened. The first always stays, as what all its heirs have in common. */
export function eventful(lineage: Lineage): Lineage {
  return lineage.at(-2)?.steps === headOf(lineage).steps ? lineage.slice(0, -1) : lineage;
}

export function withStint(lineage: Lineage, id: string): Lineage {
  return [...eventful(lineage).slice(-MOST_STINTS), { ...headOf(lineage), id }];
}

export function withStep(lineage: Lineage, people: number): Lineage {
  const { id, steps, plays } = headOf(lineage);
  const alone = people < 2;
  const head = { id, steps: steps + 1, plays: plays + (alone ? 0 : people), alone };
  return [...lineage.slice(0, -1), head].slice(-MOST_STINTS);
}

/** As if that many steps before the present stint had not been made. Their plays are estimated. */
export function rewound(lineage: Lineage, by: number): Lineage {
  const steps = Math.max(0, headOf(lineage).steps - by);
  const earlier = lineage.slice(0, -1).filter((stint) => stint.steps < steps);
  const [from, cut] = [headOf(earlier), lineage[earlier.length]];
  if (!cut || cut === lineage.at(-1)) return lineage;
  const share = (steps - from.steps) / Math.max(1, cut.steps - from.steps);
  const end = { ...cut, steps, plays: from.plays + Math.floor(share * (cut.plays - from.plays)) };
  return withStint([...earlier, end], headOf(lineage).id);
}

export function partingOf(ours: View, theirs: View): Parting {
  const [one, other] = [ours.room.lineage, theirs.room.lineage];
  const shared = one.findLast(({ id }) => other.some((stint) => stint.id === id));
  const twin = other.find(({ id }) => id === shared?.id);
  if (!shared || !twin) return { ours: byScores(ours, theirs), theirs: byScores(theirs, ours) };
  const fork = shared.steps < twin.steps ? shared : twin;
  const since = ({ steps, plays }: Progress): Progress => ({
    steps: steps - fork.steps,
    plays: plays - fork.plays,
  });
  return { ours: since(headOf(one)), theirs: since(headOf(other)), at: fork.steps };
}

/** Above zero if people have played more at their table. Rounds played alone only break a tie. */
export function theirLead({ ours, theirs }: Parting): number {
  return theirs.plays - ours.plays || theirs.steps - ours.steps;
}

/** With no lineage to go by: the games ended and the points won that the other table does not show. */
function byScores(view: View, other: View): Progress {
  const [game, rival] = [view.game, other.game];
  // "Keep playing" takes an ending back.
  const wentOn = game && rival?.match.number === game.match.number && rival.round.id > game.round.id;
  const endings = wentOn ? 0 : Math.max(0, gamesEnded(view) - gamesEnded(other));
  const steps = endings + pointsUnknown(view, other);
  return { steps, plays: steps };
}

export function gamesEnded({ room, game }: View): number {
  if (!game) return room.last.match;
  return game.match.number - (game.stage.phase === 'over' ? 0 : 1);
}

function pointsUnknown({ game }: View, other: View): number {
  if (!game) return 0;
  const rival = other.game;
  if (rival?.match.number !== game.match.number)
    return game.match.number > gamesEnded(other) ? game.won.flat().length : 0;
  const { members, bots, last } = other.room;
  // The points of somebody whom the other table has removed are no news to it.
  return game.seats
    .filter(({ id }) => id > last.member || [...members, ...bots].some((seat) => seat.id === id))
    .flatMap(({ id }) => wonBy(game, id).filter((card) => !wonBy(rival, id).includes(card))).length;
}
