import { hostKey, type View } from '../room/view.ts';
import type { Phrase } from '../text/language.ts';
import type { Snapshot } from './snapshot.ts';

/** One thing that has changed in the room, in words. */
export interface Line {
  /** A line takes the place of an earlier one on the same topic. */
  topic: string;
  /** For this person. */
  own?: Phrase;
  /** For a screen that everybody sees. */
  shared?: Phrase;
}

export function forAll(topic: string, words: Phrase): Line {
  return { topic, own: words, shared: words };
}

/** The two views, if one follows from the other. After joining, a lost link or a change of host, a difference is no news. */
export function viewsInSequence(before: Snapshot, after: Snapshot): [old: View, now: View] | undefined {
  const [old, now] = [before, after].map(({ view, connection }) => connection?.is === 'connected' && view);
  if (!old || !now) return undefined;
  const isSameStint = old.room.term === now.room.term && hostKey(old.room) === hostKey(now.room);
  return isSameStint ? [old, now] : undefined;
}
