import { hashOf } from '../../core/hash.ts';
import { wonBy } from '../../game/view.ts';
import type { Signer } from '../signer.ts';
import type { View } from '../view.ts';
import { eventful } from './lineage.ts';

/** A member's signature on a table. Whoever brings that table with it has two people's word, not one's. */
export interface Seal {
  /** The hash of the table's gist. */
  of: string;
  key: string;
  signature: string;
}

/** What a seal vouches for. It is the same for every member, and a change of host leaves it as it is. */
export function gistOf({ room, game }: View): string {
  const scores = game?.seats.map(({ id }) => [id, ...wonBy(game, id)]).filter((row) => row.length > 1);
  return JSON.stringify([
    eventful(room.lineage).map(({ id, steps, plays, alone }) => [id, steps, plays, alone]),
    room.decks.map(({ hash }) => hash),
    room.bans,
    room.pardons,
    room.tally,
    game?.match.number,
    scores,
  ]);
}

export function sealOn(gist: string, { key, sign }: Signer): Seal {
  const of = hashOf(gist);
  return { of, key, signature: sign(statement(of)) };
}

/** The key that sealed this very table, if one did. */
export function sealerOf(view: View, seal: Seal | undefined, { verify }: Signer): string | undefined {
  const of = hashOf(gistOf(view));
  return seal && verify(seal.key, statement(of), seal.signature) ? seal.key : undefined;
}

function statement(of: string): string {
  return `windfall table ${of}`;
}
