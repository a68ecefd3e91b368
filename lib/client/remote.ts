import { backOffMs } from '../core/clock.ts';
import type { Port, ViewPlatform } from '../platform/platform.ts';
import { shouldRejoin } from '../store/last-room.ts';
import { type Command, isUnderWay, type News, NO_ROOM, type Report, type Snapshot } from './snapshot.ts';

export interface RemoteListener {
  snapshot(snapshot: Snapshot): void;
  news(news: News): void;
}

/** A view's port to the client, which it wakes when there is something to do. Returns the way to send commands. */
export function connectView(platform: ViewPlatform, listener: RemoteListener): (command: Command) => void {
  let snapshot = NO_ROOM;
  let port: Port | undefined;
  let answered = false;
  let failedWakes = 0;
  const waiting: Command[] = [];

  function connect(): void {
    if (port) return;
    const opened = platform.connect();
    port = opened;
    opened.listen({ message: (report) => hear(opened, report as Report), closed });
  }

  function hear(from: Port, report: Report): void {
    if ('news' in report) {
      listener.news(report.news);
      return;
    }
    answered = true;
    failedWakes = 0;
    snapshot = { ...snapshot, ...report.changes };
    listener.snapshot(snapshot);
    for (const command of waiting.splice(0)) from.post(command);
  }

  async function closed(): Promise<void> {
    port = undefined;
    answered = false;
    // A room that has lost its client, to a crash or a closed tab, gets a new one.
    const isNeeded = waiting.length > 0 || (!platform.onlyFollows && (await shouldRejoin(Date.now())));
    if (port) return;
    if (isNeeded || waiting.length > 0) return wake();
    // A client retires once its work is done, while the person is still reading the outcome.
    const { check, pairing } = snapshot;
    snapshot = {
      ...NO_ROOM,
      check: check?.done ? check : null,
      pairing: isUnderWay(pairing) ? null : pairing,
    };
    listener.snapshot(snapshot);
  }

  async function wake(): Promise<void> {
    if (failedWakes++ > 0)
      await new Promise((resolve) => setTimeout(resolve, backOffMs(failedWakes, 10_000, Math.random())));
    if (!port) await platform.wakeClient().catch(reportError);
    connect();
  }

  platform.onClientAwake(connect);
  connect();
  // An extension hears at once that it has no client. A page can only wait in vain for another tab, so it asks the store too.
  if (platform.surface === 'page')
    void shouldRejoin(Date.now()).then((isInRoom) => isInRoom || listener.snapshot(snapshot));
  return (command) => {
    if (answered) port?.post(command);
    else if (waiting.push(command) === 1 && !port) void wake();
  };
}
