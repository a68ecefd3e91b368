import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { Client } from '../../lib/client/client.ts';
import { wipe } from '../support/database.ts';

// The real client and store, with false timers.

export const profile = { name: 'Dana', avatar: 0, watching: false };
export const servers = { broker: 'ws://127.0.0.1:1/', ice: [], relayOnly: false };

const launched = [];

beforeEach(async () => {
  await wipe();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  vi.stubGlobal('reportError', (error) => expect.unreachable(error));
  vi.stubGlobal('location', { href: 'http://127.0.0.1/' });
  vi.stubGlobal('fetch', async (path) =>
    path === 'defaults.json'
      ? Response.json({ servers, pageUrl: '' })
      : new Response(readFileSync(`public/${path}`)),
  );
});

afterEach(async () => {
  // Or one of them might save its room into the next test's store.
  for (const view of launched.splice(0)) view.replace();
  await setImmediate();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

export const until = (holds) => vi.waitUntil(holds, { timeout: 30_000, interval: 5 });

/** A client with one view open. */
export function launch() {
  const view = { snapshot: {}, reports: [], retired: false };
  const port = {
    post(report) {
      view.reports.push(report);
      Object.assign(view.snapshot, report.changes);
    },
    listen: ({ message, closed }) => Object.assign(view, { send: message, close: closed }),
  };
  view.client = new Client({
    phone: false,
    onView: (connected) => connected(port),
    showTurn() {},
    isHidden: () => false,
    onVisibility() {},
    onReplaced: (replace) => Object.assign(view, { replace }),
    retire: () => Object.assign(view, { retired: true }),
  });
  launched.push(view);
  return view;
}

/** As when its tab is closed. */
export async function stopped(view) {
  view.replace();
  await until(() => view.retired);
}
