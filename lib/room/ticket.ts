import type { Recollection } from './chronicle.ts';
import type { DeckBox } from './deck-box.ts';
import type { View } from './view.ts';

export interface Profile {
  name: string;
  /** Null lets the host pick one that nobody has. */
  avatar: number | null;
  watching: boolean;
}

/** What a browser brings to a room. */
export interface Ticket {
  /**
   * `found`: host the room that `view` describes. `join`: find it, or fail. `rejoin`: find it or help to
   * rebuild it. `reopen`: find it, or else host it.
   */
  mode: 'found' | 'join' | 'rejoin' | 'reopen';
  code: string;
  profile: Profile;
  decks: DeckBox;
  view?: View;
  history?: Recollection[];
}
