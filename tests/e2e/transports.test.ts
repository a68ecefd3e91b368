import { PeerServer } from 'peer';
import { beforeAll, describe, expect, it } from 'vitest';
import { CONTRACT } from '../link/contract.ts';
import { bundle } from './support/bundle.ts';
import { Evening } from './support/evening.ts';

let page = null;
let servers = null;

beforeAll(async () => {
  const friends = await Evening.begin();
  // The public broker is a PeerServer, so this is held to one. Every other test uses the project's own broker.
  const stock = await new Promise((listening) => PeerServer({ host: '127.0.0.1', port: 0 }, listening));
  friends.afterwards(() => stock.close());
  servers = { ...friends.defaults.servers, broker: `ws://127.0.0.1:${stock.address().port}/` };
  ({ page } = await friends.player({ url: `${friends.pageUrl}defaults.json` }));
  await page.addScriptTag({ content: await bundle(new URL('support/transports-page.ts', import.meta.url)) });
  return () => friends.close();
});

describe.each(['PeerJS', 'pasted codes'])('the transport over %s', (transport) => {
  it.each(Object.entries(CONTRACT))('%s', { timeout: 60_000 }, async (clause, { expected }) => {
    expect(await page.evaluate((what) => globalThis.observe(what), { transport, clause, servers })).toEqual(
      expected,
    );
  });
});

it('pairs, and loses no word, when the channel opens before the host’s browser has reported on the reply', async () => {
  expect(await page.evaluate((own) => globalThis.pairWithBusyHost(own), servers)).toEqual(['early', 'late']);
});
