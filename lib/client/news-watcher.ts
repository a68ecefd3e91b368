import type { Cancel, Clock } from '../core/clock.ts';
import { happeningsBetween } from './happenings.ts';
import { choicesBetween } from './host-choices.ts';
import type { Line } from './lines.ts';
import type { Snapshot } from './snapshot.ts';

/** The host's choices are told once they have stood this long, so five presses of a stepper make one line. */
export const SETTLE_MS = 900;

/** Works out the news from each two snapshots. */
export function newsWatcher(
  clock: Clock,
  tell: (lines: Line[]) => void,
): (before: Snapshot, after: Snapshot) => void {
  let unsettled: { since: Snapshot; cancel: Cancel } | undefined;
  return (before, after) => {
    tell(happeningsBetween(before, after));
    if (choicesBetween(before, after).length === 0) return;
    const since = unsettled?.since ?? before;
    unsettled?.cancel();
    const cancel = clock.after(SETTLE_MS, () => {
      unsettled = undefined;
      tell(choicesBetween(since, after));
    });
    unsettled = { since, cancel };
  };
}
