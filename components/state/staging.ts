import { type ReadonlySignal, signal } from '@preact/signals';
import type { Snapshot } from '../../lib/client/snapshot.ts';
import { NOTHING_STAGED, type Staged, Staging } from '../../lib/client/staging.ts';
import { eventsBetween, type TableEvent } from '../../lib/client/table-events.ts';
import { systemClock } from '../../lib/core/clock.ts';

const current = signal(NOTHING_STAGED);
const listeners = new Set<(event: TableEvent) => void>();
const queue = new Staging(systemClock, (next, begun) => {
  current.value = next;
  for (const event of begun) for (const hear of listeners) hear(event);
});

export const staged: ReadonlySignal<Staged> = current;

/** A screen that has just been opened shows the table as it is. */
export function stageChange(before: Snapshot, after: Snapshot): void {
  if (!after.view?.game) queue.clear();
  else if (before.view) queue.feed(eventsBetween(before, after));
}

/** Hears each event as this screen comes to it. Returns what stops that. */
export function onStaged(hear: (event: TableEvent) => void): () => void {
  listeners.add(hear);
  return () => listeners.delete(hear);
}
