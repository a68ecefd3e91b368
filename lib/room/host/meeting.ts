import { isSameEvening, yieldsTo } from '../group/evenings.ts';
import { headOf, partingOf, theirLead } from '../lineage/lineage.ts';
import { gistOf, sealerOf } from '../lineage/seal.ts';
import type { Signer } from '../signer.ts';
import { memberWith, type View } from '../view.ts';
import type { Applicant } from './admission.ts';
import type { Dealer } from './dealer.ts';

// Every meeting of two tables is a member bringing theirs to a host, and `ruleOn` decides them all.

export interface Brought {
  key: string;
  view: View;
  gist: string;
  /** Whoever stands behind it: its bringer, and the maker of its seal. */
  witnesses: string[];
  /** From a group's evening that is long over. */
  spent?: boolean;
  /** Its bringer has not left it, but lost its host. */
  seeking?: boolean;
}

/** `keep`: the host's table stands. `adopt`: the other does. `ask`: the host's person decides. */
export type Ruling = 'keep' | 'adopt' | 'ask';

/** Far beyond any evening, and far below what a view may hold, so that counting on from it stays valid. */
const HIGHEST_COUNT = 2 ** 32;
/** Leaves room in a message for what a host adds to it. */
const LONGEST_TABLE = 60_000;

export function broughtBy(
  { peer: { key }, join: { last, seal, spent, seeking } }: Applicant,
  signer: Signer,
): Brought | undefined {
  if (!last || !isPlausible(last)) return undefined;
  const sealer = sealerOf(last, seal, signer);
  return { key, view: last, gist: gistOf(last), witnesses: sealer ? [key, sealer] : [key], spent, seeking };
}

/** A group's other evenings are no rivals of this one. */
export function isOfOtherEvening({ view, spent = false }: Brought, ours: View): boolean {
  return spent || !isSameEvening(ours, view);
}

/** For the table of another evening, about which nobody is asked. */
export function ruleOnEvening({ view, spent, seeking, witnesses }: Brought, dealer: Dealer): Ruling {
  const isVouchedFor = witnesses.some((key) => dealer.knows(key));
  return seeking && !spent && isVouchedFor && yieldsTo(dealer.ownView, view) ? 'adopt' : 'keep';
}

/** How many members of our room stand behind this table, among all who have come. */
export function wordsFor(table: Brought, all: Brought[], ours: View): number {
  const witnesses = all.filter(({ gist }) => gist === table.gist).flatMap(({ witnesses }) => witnesses);
  return new Set(witnesses.filter((key) => memberWith(ours.room, key))).size;
}

export function ruleOn(ours: View, theirs: View, words: number): Ruling {
  const parting = partingOf(ours, theirs);
  if (theirLead(parting) <= 0) return 'keep';
  if (words >= 2 && !headOf(theirs.room.lineage).alone) return 'adopt';
  // Rounds played alone are no reason to disturb people who have gone on playing.
  return parting.ours.plays > 0 && parting.theirs.plays <= parting.ours.plays ? 'keep' : 'ask';
}

function isPlausible(view: View): boolean {
  const { room, game } = view;
  if (JSON.stringify(view).length > LONGEST_TABLE) return false;
  const inRoom = [room.term, ...Object.values(room.last), ...Object.values(room.tally)];
  const inLineage = room.lineage.flatMap(({ steps, plays }) => [steps, plays]);
  const departures = room.members.map(({ departure = 0 }) => departure);
  const inGame = game ? [game.time, game.match.number, game.round.id, game.round.number] : [];
  return Math.max(...inRoom, ...inLineage, ...departures, ...inGame) < HIGHEST_COUNT;
}
