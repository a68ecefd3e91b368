import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CHAT_LIMIT, inviteMessage } from '../../lib/client/invite-message.ts';
import { PUBLIC_SERVERS } from '../../lib/link/servers.ts';
import { CODE_PATTERN } from '../../lib/room/code.ts';
import { codeFrom } from '../../lib/room/doors.ts';
import { inviteKey, inviteLink, readInvite } from '../../lib/room/invite.ts';
import { range } from '../support/table.ts';

const invite = (code, servers = null) => inviteMessage(code, servers, '').words;
const SERVERS = {
  broker: 'wss://team.example.org/play/',
  ice: [
    { urls: ['stun:team.example.org:3478'] },
    { urls: ['turns:team.example.org:443?transport=tcp'], username: 'team', credential: 'p_ss*wörd' },
  ],
  relay: 'wss://team.example.org/play/relay',
  relayOnly: true,
};

const MANGLINGS = {
  'as it is': (text) => text,
  'on one line, as a text box takes it': (text) => text.replaceAll('\n', ''),
  'with names and times around it': (text) =>
    `Dana Smith 2026-12-25 19:02\n${text}\nSam 19:03\nyay, game time #fun`,
  'quoted and wrapped': (text) => text.replace(/.{31}/g, '$&\n> '),
  'with a smart dash': (text) => text.replaceAll('-', '–'),
  'in Markdown': (text) => `**${text.replaceAll('-', '\\-')}**`,
  'as HTML': (text) => `<p>${text.replaceAll('\n', '<br>').replaceAll(' ', '&nbsp;')}</p>`,
  'with invisible breaks': (text) => text.replace(/.{9}/g, '$&\u200b'),
  'through a link scanner': (text) =>
    text.replace(/https\S+/, (link) => `https://safe.example/?url=${encodeURIComponent(link)}&data=05%7C02`),
};

describe('a typed code', () => {
  it.each([
    'K70M-4X1P',
    'k70m4x1p',
    ' K7OM 4XIP ',
    'k7om—4xlp',
    'K 7 0 M 4 X 1 P',
    'Ｋ７０Ｍ－４Ｘ１Ｐ',
    'come play k70m-4x1p with us',
  ])('is read from %j', (typed) => expect(readInvite(typed)).toEqual({ kind: 'room', code: 'K70M4X1P' }));

  it.each([
    ['  ', 'empty'],
    ['K7QM-4XR', 'no-code'],
    ['K7QM-4XRPP', 'no-code'],
    ['K7QM-4XRU', 'no-code'],
    ['see you next week, 2026-1225', 'no-code'],
  ])('is refused from %j', (typed, why) => expect(readInvite(typed)).toEqual({ kind: 'unreadable', why }));
});

describe.each([
  ['a plain invite', null, ''],
  ['an invite with a link', null, 'https://example.org/2026-play/'],
  ['an invite with servers', SERVERS, ''],
  ['an invite with both', SERVERS, 'https://example.org/windfall/'],
])('%s', (_, servers, page) => {
  const message = (code) => inviteMessage(code, servers, page).words;

  it.each(Object.entries(MANGLINGS))('is read %s', (_, mangle) => {
    const isRead = fc.property(fc.string(), (secret) => {
      const code = codeFrom(secret);
      expect(code).toMatch(CODE_PATTERN);
      expect(readInvite(mangle(message(code)))).toEqual({
        kind: 'room',
        code,
        servers: servers ?? PUBLIC_SERVERS,
      });
    });
    fc.assert(isRead, { seed: 5, numRuns: 40 });
  });

  it('fits a chat message', () => {
    expect(message('K7QM4XRP').length).toBeLessThanOrEqual(500);
  });

  it('tells somebody who has nothing what to open', () => {
    expect(message('K7QM4XRP')).toMatch(page ? /Open the link/ : /open the file Windfall\.html/);
    expect(message('K7QM4XRP')).not.toMatch(/extension/);
  });
});

describe.each(['', 'https://a-team-with-a-long-name.example.org/games/windfall/'])(
  'with the page %j',
  (page) => {
    const stun = range(6).map((number) => `stun:stun-${number}.a-team-with-a-long-name.example.org:3478`);

    it('an invite with many STUN servers keeps as many of the first as fit', () => {
      const { words } = inviteMessage('K7QM4XRP', { ...PUBLIC_SERVERS, ice: [{ urls: stun }] }, page);
      const [{ urls }] = readInvite(words).servers.ice;
      expect(words.length).toBeLessThanOrEqual(CHAT_LIMIT);
      expect(urls).toEqual(stun.slice(0, urls.length));
      const oneMore = inviteKey('K7QM4XRP', {
        ...PUBLIC_SERVERS,
        ice: [{ urls: stun.slice(0, urls.length + 1) }],
      });
      expect(words.replace(/K7QM-4XRP\/\w+/, oneMore).length).toBeGreaterThan(CHAT_LIMIT);
    });

    it('an invite fits though its last STUN server repeats its first', () => {
      const ice = [{ urls: stun }, { urls: [stun[0]] }];
      const { words } = inviteMessage('K7QM4XRP', { ...PUBLIC_SERVERS, ice }, page);
      expect(words.length).toBeLessThanOrEqual(CHAT_LIMIT);
    });

    it('an invite with TURN settings is never cut', () => {
      const servers = { ...SERVERS, ice: [{ urls: stun }, SERVERS.ice[1]] };
      const { words } = inviteMessage('K7QM4XRP', servers, page);
      expect(words.length).toBeGreaterThan(CHAT_LIMIT);
      expect(readInvite(words).servers).toEqual(servers);
    });
  },
);

it.each(['WFQ12ABC', 'WFR3K7QM'])('the code %s is not taken for a pairing code', (code) => {
  expect(readInvite(invite(code))).toEqual({ kind: 'room', code, servers: PUBLIC_SERVERS });
});

it('an invite whose servers are cut off is refused, not tried with other servers', () => {
  expect(readInvite(inviteKey('K7QM4XRP', SERVERS).slice(0, -5))).toEqual({
    kind: 'unreadable',
    why: 'damaged',
  });
});

it('an invite cannot name anything but a broker, STUN or TURN', () => {
  for (const bad of [{ broker: 'javascript:alert(1)' }, { ice: [{ urls: ['https://example.org'] }] }]) {
    expect(readInvite(inviteKey('K7QM4XRP', { ...SERVERS, ...bad })).why).toBe('damaged');
  }
});

it('of two invites in a pasted chat, the later is taken with its own servers', () => {
  const [first, second] = [invite('A1AA1AAA', SERVERS), invite('B2BB2BBB')];
  expect(readInvite(`${first}\n${second}`)).toEqual({
    kind: 'room',
    code: 'B2BB2BBB',
    servers: PUBLIC_SERVERS,
  });
  expect(readInvite(`${second}\n${first}`)).toEqual({ kind: 'room', code: 'A1AA1AAA', servers: SERVERS });
});

it.each([
  [null, PUBLIC_SERVERS],
  [SERVERS, SERVERS],
])("a link's fragment alone leads to the host's servers", (named, servers) => {
  const { hash } = new URL(inviteLink('https://example.org/', 'K7QM4XRP', named));
  expect(readInvite(hash.slice(1))).toEqual({ kind: 'room', code: 'K7QM4XRP', servers });
});
