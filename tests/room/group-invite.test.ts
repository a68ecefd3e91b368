import { expect, it } from 'vitest';
import { CHAT_LIMIT, inviteMessage } from '../../lib/client/invite-message.ts';
import { inviteKey, readInvite } from '../../lib/room/invite.ts';
import { CODE } from '../support/world.ts';

const PAGE = 'https://example.org/';
const SERVERS = { broker: 'wss://broker.example/', ice: [], relayOnly: false };

it.each(['Friday Club', 'A', 'Four', 'code: AAAA-1111', 'نادي الجمعة 🍎'])(
  'an invite carries the name %s',
  (name) => {
    for (const servers of [null, SERVERS]) {
      const { words, link } = inviteMessage(CODE, servers, PAGE, name);
      const plain = readInvite(inviteMessage(CODE, servers, PAGE).words);
      for (const pasted of [words, link, link.split('#')[1]])
        expect(readInvite(pasted)).toEqual({ ...plain, name });
    }
  },
);

it('a name gives way to the chat’s limit, and one that is damaged is done without', () => {
  expect(inviteMessage(CODE, null, PAGE, '🍎'.repeat(60)).words.length).toBeLessThan(CHAT_LIMIT);
  for (const cut of [-1, -2])
    expect(readInvite(inviteKey(CODE, null, 'Club 🍎').slice(0, cut))).toEqual({ kind: 'room', code: CODE });
});
