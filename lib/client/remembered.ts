import { bestLovedOf } from '../room/group/bounds.ts';
import type { Evening, Recalled } from '../room/group/callback.ts';
import { type Entry, type EntryOf, eveningOf, ofKind, startOf, tagOf } from '../room/group/entries.ts';
import { type Standing, standingsIn } from '../room/group/standings.ts';
import type { RoomRecord } from '../room/view.ts';

/** A group's memory, as the screens show it. Its cards stay a surprise. */
export interface Remembered {
  standings: Standing[];
  bestLoved: Recalled[];
  /** All but this one, the latest first. */
  earlierEvenings: Evening[];
}

export function rememberedIn(
  entries: Entry[],
  { group, bans }: Pick<RoomRecord, 'group' | 'bans'>,
): Remembered {
  const names = new Map(ofKind(entries, 'person').map(({ id, name }) => [tagOf(id), name]));
  const recalled = ({ id, prompts, title, typed, rank, by = '' }: EntryOf<'play'>): Recalled => ({
    id,
    prompts,
    title,
    typed,
    cheers: rank,
    by: names.get(by),
  });
  const plays = ofKind(entries, 'play');
  const wins = plays.filter((play) => play.won && eveningOf(play) !== group?.evening).toReversed();
  return {
    standings: standingsIn(entries, bans),
    bestLoved: bestLovedOf(plays).map(recalled),
    earlierEvenings: [...new Set(wins.map(eveningOf))].map((id) => ({
      id,
      at: 1000 * startOf(id),
      wins: wins.filter((play) => eveningOf(play) === id).map(recalled),
    })),
  };
}

/** Works it out once for each change. */
export class Recollection {
  #from: unknown[] = [];
  #remembered: Remembered = { standings: [], bestLoved: [], earlierEvenings: [] };

  of(entries: Entry[], room: RoomRecord | undefined): Remembered {
    const from = [entries, room?.group, room?.bans];
    if (room?.group && from.some((part, place) => part !== this.#from[place])) {
      this.#from = from;
      this.#remembered = rememberedIn(entries, room);
    }
    return this.#remembered;
  }
}
