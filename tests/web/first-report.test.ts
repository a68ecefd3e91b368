import { expect, it, vi } from 'vitest';
import { connectView } from '../../lib/client/remote.ts';
import { NO_ROOM } from '../../lib/client/snapshot.ts';
import { noteLastRoom, shouldRejoin } from '../../lib/store/last-room.ts';
import { wipe } from '../support/database.ts';

/** What a view is told while its port has neither answered nor closed. */
async function toldMeanwhile(surface, lastStay) {
  await wipe();
  await noteLastRoom({ id: 'room', seenAt: Date.now(), ...lastStay });
  const snapshot = vi.fn();
  const port = { post() {}, listen() {} };
  connectView({ surface, connect: () => port, onClientAwake() {} }, { snapshot, news() {} });
  // The store answers in order.
  await shouldRejoin(Date.now());
  return snapshot.mock.calls.flat();
}

it('a page that is in no room is drawn without waiting for another tab', async () => {
  expect(await toldMeanwhile('page', { ending: 'left' })).toEqual([NO_ROOM]);
});

it('a page whose browser is in a room waits for it, and so does any view of the extension', async () => {
  expect(await toldMeanwhile('page', { ending: null })).toEqual([]);
  expect(await toldMeanwhile('popup', { ending: 'left' })).toEqual([]);
});
