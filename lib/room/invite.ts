import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { type ChatCodeKind, decodeChatCode, encodeChatCode } from '../core/chat-code.ts';
import { PUBLIC_SERVERS, type Servers, serversSchema } from '../link/servers.ts';
import { CODE_LENGTH, readCode, spellCode, standsOut } from './code.ts';
import { groupName } from './group/group.ts';

/** What somebody pasted or typed into the box for a room code. */
export type Invite =
  | { kind: 'room'; code: string; servers?: Servers; name?: string }
  | { kind: 'pairing' }
  | { kind: 'unreadable'; why: 'empty' | 'no-code' | 'damaged' | 'newer' | 'reply' };

/** Far more than any invite with a screenful of chat around it. */
const LONGEST_PASTE = 20_000;
const GAP = String.raw`[\s\p{Pd}−>*_~\\]*`;
const spaced = (parts: string[]): string => parts.join(GAP);
/** After "code:" or in a link's fragment, a code is known for one however a line break has split it. */
const LABELLED = new RegExp(
  `(?:${spaced([...'code:'])}|#)${GAP}(${spaced(Array(CODE_LENGTH).fill('[0-9a-z]'))})`,
  'giu',
);
const LOOSE = new RegExp(`(?:^|[^0-9a-z])(?=([0-9a-z]{4}${GAP}[0-9a-z]{4})(?![0-9a-z]))`, 'giu');

/**
 * A whole invite or a link that names no servers is for the public ones, while a bare code is looked for on the
 * reader's own. Released versions go by these very words, so a translated invite needs the link's mark.
 */
const PUBLIC_MARK = /Come and play Windfall!|\/public\b/;

/** A group's name, in hex. The odd length of its mark keeps any release from taking it for a code. */
const NAME_MARK = '/name1';
const NAMED = new RegExp(`${NAME_MARK}((?:[0-9a-f]{2})+)(?![0-9a-z])`);

/** The code is in the fragment, which no server sees. */
export function inviteLink(pageUrl: string, code: string, servers: Servers | null, name?: string): string {
  return `${pageUrl}#${markedKey(code, servers, name)}`;
}

/** A key that says by itself which servers it is for. */
export function markedKey(code: string, servers: Servers | null, name?: string): string {
  return `${inviteKey(code, servers, name)}${servers ? '' : '/public'}`;
}

/** The code, the host's servers unless they are the public ones, and the room's name if it has one. */
export function inviteKey(code: string, servers: Servers | null, name?: string): string {
  if (name) return `${inviteKey(code, servers)}${NAME_MARK}${bytesToHex(utf8ToBytes(name))}`;
  if (!servers) return spellCode(code);
  const ice = servers.ice.map(({ urls, username, credential }) =>
    username ? [urls, username, credential] : [urls],
  );
  // Release 1 ignores a fourth element.
  const text = JSON.stringify([
    servers.broker,
    ice,
    Number(servers.relayOnly),
    ...(servers.relay ? [servers.relay] : []),
  ]);
  return `${spellCode(code)}/${encodeChatCode('S', new TextEncoder().encode(text))}`;
}

export function readInvite(pasted: string): Invite {
  const text = unwrap(pasted.slice(-LONGEST_PASTE));
  if (!text.trim()) return { kind: 'unreadable', why: 'empty' };
  const code = readCode(text) ?? codeIn(text);
  // A room code can happen to begin like a pairing code, so a damaged one counts only where there is no other.
  const holds = (kind: ChatCodeKind): boolean => {
    const decoded = decodeChatCode(kind, text);
    return typeof decoded !== 'string' || (decoded !== 'missing' && !code);
  };
  if (holds('Q')) return { kind: 'pairing' };
  if (holds('R')) return { kind: 'unreadable', why: 'reply' };
  if (!code) return { kind: 'unreadable', why: 'no-code' };
  // Servers follow their own code directly, so those of an older invite further up the chat are not taken.
  const [, ours = ''] = text.replace(/[^0-9A-Za-z]/g, '').split(new RegExp(`${code}(?=WFS)`));
  const decoded = decodeChatCode('S', ours);
  const name = nameIn(text, code);
  const room = { kind: 'room' as const, code, ...(name && { name }) };
  if (decoded === 'missing') return { ...room, ...(PUBLIC_MARK.test(text) && { servers: PUBLIC_SERVERS }) };
  const servers = typeof decoded === 'string' ? undefined : serversIn(decoded);
  return servers
    ? { ...room, servers }
    : { kind: 'unreadable', why: decoded === 'newer' ? decoded : 'damaged' };
}

/** For an invite that has been kept, where nothing but a room is of use. */
export function roomIn(kept = ''): Extract<Invite, { kind: 'room' }> | undefined {
  const invite = readInvite(kept);
  return invite.kind === 'room' ? invite : undefined;
}

/** Undoes what link scanners, HTML and full-width keyboards do to a message. */
function unwrap(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/%(?:25)?([2-7][0-9a-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/<\/?[a-z]+ ?\/?>|&#?\w+;/gi, ' ');
}

/** The last code in a message. One that is labelled, or is a link's fragment, beats one that merely looks right. */
function codeIn(text: string): string | undefined {
  const last = (pattern: RegExp): string | undefined =>
    [...text.matchAll(pattern)]
      .map(([, found = '']) => found.replace(/[^0-9a-z]/gi, ''))
      .filter(standsOut)
      .map(readCode)
      .findLast(Boolean);
  return last(LABELLED) ?? last(LOOSE);
}

/** Only from the same link as the code. One that is cut short or changed is done without. */
function nameIn(text: string, code: string): string | undefined {
  const link = text.split(/\s/).findLast((word) => word.includes(`${spellCode(code)}/`));
  const [, hex] = link?.match(NAMED) ?? [];
  const name = v.safeParse(groupName, hex && new TextDecoder().decode(hexToBytes(hex)));
  return name.success && !name.output.includes('\ufffd') ? name.output : undefined;
}

function serversIn(bytes: Uint8Array): Servers | undefined {
  try {
    const [broker, ice, relayOnly, relay] = JSON.parse(new TextDecoder().decode(bytes));
    const named = ice.map(([urls, username, credential]: unknown[]) => ({ urls, username, credential }));
    return v.parse(serversSchema, {
      broker,
      ice: named,
      relayOnly: Boolean(relayOnly),
      ...(relay && { relay }),
    });
  } catch {
    return undefined;
  }
}
