import type { LoadedDecks } from './decks/loaded-decks.ts';
import type { Entry } from './group/entries.ts';
import type { SavedHistory } from './history/history.ts';
import type { Seal } from './lineage/seal.ts';
import type { View } from './view.ts';

export interface Profile {
  name: string;
  /** Null lets the host pick one that nobody has. */
  avatar: number | null;
  watching: boolean;
}

/** What a browser brings to a room. */
export interface JoinOptions extends Partial<SavedHistory> {
  /**
   * `found`: host the room that `view` describes. `join`: find it. `rejoin`: find it or help to
   * rebuild it. `reopen`: find it, or else host it. `open`: find a group, or else begin its next evening.
   */
  mode: 'found' | 'join' | 'rejoin' | 'reopen' | 'open';
  code: string;
  profile: Profile;
  decks: LoadedDecks;
  /** The table that this browser last saw. With `join` it is only shown to the host, and never hosted. */
  view?: View;
  /** Another member's seal on that table. */
  seal?: Seal;
  /** When it was last seen, by the wall clock. */
  seenAt?: number;
  /** What this browser remembers, if the room has a name. */
  memory?: Entry[];
  /** With `join`: gives up if nobody answers. Otherwise the room is looked for until its host comes. */
  triesOnce?: boolean;
  /** Asked about a host that `join` has found, before a word is said to it. True stops this membership. */
  belongsElsewhere?(hostKey: string, hadCode: (code: string) => boolean): boolean;
}
