import { expect, it } from 'vitest';
import { inviteMessage } from '../../lib/client/invite-message.ts';
import { PUBLIC_SERVERS } from '../../lib/link/servers.ts';
import { TAGS } from '../../lib/text/languages.ts';
import { sayIn } from '../support/languages.ts';
import { importFrom } from './history.ts';

const TEAM = {
  broker: 'wss://team.example.org/',
  ice: [{ urls: ['stun:team.example.org'] }],
  relayOnly: false,
};

it.each([
  ['a file and the public servers', '', null],
  ['a link and the public servers', 'https://example.org/', null],
  ["a file and a team's servers", '', TEAM],
  ["a link and a team's servers", 'https://example.org/', TEAM],
  ['a relay, which it passes over', 'https://example.org/', TEAM, 'wss://team.example.org/relay'],
])('release 1 reads an invite with %s, in every language', async (_, page, servers, relay) => {
  const { readInvite } = await importFrom(1, 'lib/room/invite.ts');
  for (const tag of TAGS) {
    const { words } = sayIn(tag, () => inviteMessage('K7QM4XRP', servers && { ...servers, relay }, page));
    expect(readInvite(words), words).toEqual({
      kind: 'room',
      code: 'K7QM4XRP',
      servers: servers ?? PUBLIC_SERVERS,
    });
  }
});
