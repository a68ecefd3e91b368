import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { decodeChatCode } from '../../lib/core/chat-code.ts';
import { unpack } from '../../lib/link/description.ts';
import { rtcLink } from '../../lib/link/rtc-link.ts';
import { doorsFor, passFor } from '../../lib/room/doors.ts';
import { readInvite } from '../../lib/room/invite.ts';
import { REQUEST_TYPES } from '../../lib/room/request.ts';
import { signerFrom } from '../../lib/room/signer.ts';
import { handshake } from '../../lib/room/wire/handshake.ts';
import { MESSAGE_KINDS, PROTOCOL_VERSION, parseMessage } from '../../lib/room/wire/protocol.ts';
import { applyUpdate } from '../../lib/room/wire/update.ts';
import * as v1 from '../../lib/room/wire/v1/index.ts';
import { World } from '../support/world.ts';
import { FOLDER, frozen, RELEASES } from './frozen.ts';

describe.each(RELEASES)('what release %s sent', (release) => {
  const { json, lines } = frozen(release);

  it('is understood as messages, and as the views of a game', () => {
    for (const line of lines('messages.jsonl'))
      expect(parseMessage(line), line).toMatchObject(JSON.parse(line));
    const view = lines('views.jsonl').reduce(
      (before, line) => applyUpdate(before, parseMessage(line)),
      undefined,
    );
    expect(view).toMatchObject(json('last-view.json'));
  });

  it('is understood as the views of rarer events', () => {
    let view = null;
    for (const line of lines('views-rare.jsonl')) {
      const { t: _, ...sections } = JSON.parse(line);
      view = applyUpdate(view, parseMessage(line));
      expect(view, line).toMatchObject(sections);
    }
  });

  it('is accepted as a handshake', async () => {
    const { binding, calleeSecret, caller } = json('handshake.json');
    const env = new World().browser({ signer: signerFrom(calleeSecret) }).environment();
    const link = { binding, send() {}, close() {}, listen: ({ data }) => caller.forEach(data) };
    const peer = await handshake(
      link,
      'callee',
      { ...env, secret: () => 'nonce' },
      new AbortController().signal,
    );
    expect(peer.key).toBe(JSON.parse(caller[0]).key);
  });

  it('leads to the same room, servers and name from an invite', () => {
    const { code, doors, invites } = json('codes.json');
    expect(doorsFor(code).slice(0, doors.length)).toEqual(doors);
    for (const { message, servers, name } of invites)
      expect(readInvite(message)).toEqual({ kind: 'room', code, servers: servers ?? undefined, name });
  });
});

describe('what has not changed since release 1', () => {
  const { json } = frozen(1);
  const { code, pass, pairing } = json('codes.json');

  it('binds a link to the same certificates', () => {
    const { local, remote, binding } = json('handshake.json').link;
    const connection = { localDescription: { sdp: local }, remoteDescription: { sdp: remote } };
    expect(rtcLink(connection, new EventTarget(), () => {}).binding).toBe(binding);
  });

  it('proves the code with the same pass', () => {
    expect(passFor(code, 'binding', signerFrom(json('store.json').room.value.secret).key)).toBe(pass);
  });

  it('leads to the same room from a pairing code', () => {
    expect(unpack(decodeChatCode('Q', pairing.question))).toEqual({
      note: code,
      description: pairing.description,
    });
    expect(unpack(decodeChatCode('R', pairing.reply))).toEqual({
      note: pairing.description.ufrag,
      description: pairing.description,
    });
  });
});

// Between releases, a move may be added with no sample. Raising the package's version asks for them all.
const release = Number.parseInt(JSON.parse(readFileSync('package.json')).version, 10);
const PROTOCOLS = [
  { version: 1, kinds: [...v1.MESSAGE_KINDS, ...v1.REQUEST_TYPES] },
  { version: PROTOCOL_VERSION, kinds: [...MESSAGE_KINDS, ...REQUEST_TYPES] },
];

it.each(PROTOCOLS.filter(({ version }) => version <= release))(
  'every kind of message and request in protocol $version has a frozen sample',
  ({ version, kinds }) => {
    const samples = readdirSync(FOLDER, { recursive: true })
      .filter((name) => name.endsWith('.jsonl') && Number.parseInt(name, 10) <= version)
      .flatMap((name) => readFileSync(`${FOLDER}/${name}`, 'utf8').trim().split('\n'))
      .map((line) => JSON.parse(line));
    const sampled = new Set(samples.flatMap(({ t, request }) => [t, ...(request ? [request.type] : [])]));
    expect(new Set(kinds)).toEqual(sampled);
  },
);
