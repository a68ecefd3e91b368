import { beforeEach, expect, it } from 'vitest';
import { serversToShare } from '../../components/screens/lobby/invite.ts';
import { changeSettings } from '../../components/state/settings.ts';
import { setViewState } from '../../components/state/view-state.ts';
import { CHAT_LIMIT, inviteMessage } from '../../lib/client/invite-message.ts';
import { PUBLIC_RELAY, PUBLIC_SERVERS } from '../../lib/link/servers.ts';
import { inviteKey } from '../../lib/room/invite.ts';
import { DANA, room, SAM } from '../../workbench/fixtures/staged-room.ts';
import { wipe } from '../support/database.ts';
import { clientWith } from './client.ts';

beforeEach(wipe);

it('an invite names the relay that the room has now, whatever it began with', async () => {
  const relayed = { ...PUBLIC_SERVERS, relay: PUBLIC_RELAY };
  const snapshot = room().seenBy(DANA);
  await clientWith(snapshot);
  expect(serversToShare({ ...snapshot.view.room, relay: PUBLIC_RELAY }, PUBLIC_SERVERS)).toEqual(relayed);
  expect(serversToShare({ ...snapshot.view.room, relay: null }, relayed)).toBeNull();
  expect(inviteMessage('K7QM4XRP', relayed, 'https://example.org/windfall/').words.length).toBeLessThan(
    CHAT_LIMIT,
  );
});

it('a “Relay only” guest passes on the servers of this room, not their own or the last that they tried', async () => {
  const serversOf = (host) => ({
    broker: `wss://${host}/`,
    ice: [{ urls: [`turn:${host}`], username: 'guest', credential: host }],
    relayOnly: false,
  });
  const own = { ...serversOf('own.example'), relayOnly: true };
  const used = { ...own, broker: 'wss://a.example/' };
  await changeSettings({ servers: own });
  setViewState('inviteTried', inviteKey('BBBB2222', serversOf('b.example')));

  const snapshot = room().seenBy(SAM, { invited: serversOf('a.example') });
  const client = await clientWith(snapshot);
  expect(serversToShare(snapshot.view.room, used)).toEqual(serversOf('a.example'));
  client.report({ invited: null });
  expect(JSON.stringify(serversToShare(snapshot.view.room, used))).not.toMatch(/own\.example|b\.example/);
});
