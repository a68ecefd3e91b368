import { freshSecret } from '../core/hash.ts';
import { BASIC } from '../game/rules.ts';
import { PUBLIC_RELAY, type Servers } from '../link/servers.ts';
import { loadDefaults } from '../platform/defaults.ts';
import type { FinalReason } from '../room/connection/close-reason.ts';
import { LoadedDecks } from '../room/decks/loaded-decks.ts';
import { codeFrom } from '../room/doors.ts';
import { newRoom } from '../room/founding.ts';
import type { JoinOptions, Profile } from '../room/join-options.ts';
import type { Request } from '../room/request.ts';
import { signerFrom } from '../room/signer.ts';
import { FOUNDER, isInMidGame, memberIn, type View } from '../room/view.ts';
import { fitsRoom } from '../room/wire/view-schema.ts';
import { isGroup, type KeptRoom, loadKeptRooms, loadRoom } from '../store/kept-rooms.ts';
import { loadKey } from '../store/release-1.ts';
import type { SavedRoom } from '../store/saved-room.ts';
import { DEFAULT_SETTINGS, loadSettings } from '../store/settings.ts';
import { loadDecks, loadKeptDecks } from './deck-cache.ts';
import type { SessionOptions } from './room-session.ts';

// The three ways into a room.

export interface Entry extends Pick<SessionOptions, 'joinOptions' | 'particulars' | 'signer' | 'servers'> {
  /** What to ask of the room straight away. */
  requests?: Request[];
  /** Another way in, if this one has ended in a way that points to one. */
  retry?(why: FinalReason): Promise<Entry> | undefined;
}

interface Invitation {
  profile: Profile;
  code: string;
  /** Null for a pairing. */
  servers: Servers | null;
  invited?: Servers;
}

/** Longer than any reload, though a quiet room is saved only once a minute. */
const RELOAD_MS = 2 * 60_000;

/** The first bot judges, so that a newcomer begins by playing a card. */
const PRACTICE: Request[] = [
  { type: 'fillTable' },
  { type: 'setPolicy', policy: { firstJudge: FOUNDER + 1 } },
  { type: 'start' },
];

export async function ownServers(): Promise<Servers> {
  return (await loadSettings()).servers ?? (await loadDefaults()).servers;
}

async function serversToHost(): Promise<Servers> {
  const own = await ownServers();
  return !own.relay && (await loadSettings()).publicRelay ? { ...own, relay: PUBLIC_RELAY } : own;
}

/** With the rules and decks that this browser last chose. Practice is always the plain game. */
export async function founding(profile: Profile, kind: 'online' | 'offline' | 'practice'): Promise<Entry> {
  const settings =
    kind === 'practice' ? { ...DEFAULT_SETTINGS, rules: { ...BASIC, goal: 3 } } : await loadSettings();
  const decks = new LoadedDecks();
  const chosen = await loadDecks(decks, settings.decks);
  const refs =
    chosen.length > 0 && fitsRoom(chosen) ? chosen : await loadDecks(decks, DEFAULT_SETTINGS.decks);
  const secret = freshSecret();
  const signer = signerFrom(secret);
  const code = codeFrom(freshSecret());
  const view = newRoom(code, signer.key, profile, settings.rules, refs);
  const servers = kind === 'online' ? await serversToHost() : null;
  const practice = kind === 'practice';
  return {
    joinOptions: { mode: 'found', code, profile, decks, view },
    particulars: { secret, servers, invited: null, practice, stay: 1 },
    signer,
    servers,
    requests: practice ? PRACTICE : [],
  };
}

/**
 * Somebody who has been in this room before uses the same key, and so gets the same seat.
 * A room is known by any code that it has had, or else by its host, whose key was made for that room alone. A group's
 * host may be new to this browser, and then shows that it had the last code that this browser knows.
 */
export async function joining(invitation: Invitation): Promise<Entry> {
  const rooms = await loadKeptRooms();
  const known = rooms.find(({ codes }) => codes.includes(invitation.code));
  if (known && isGroup(known) && invitation.servers) return opening(known, invitation);
  const entry = await joiningAs(known, invitation);
  // A paired link cannot be dialled a second time.
  if (!invitation.servers) return entry;

  let recognised: KeptRoom | undefined;
  const belongsElsewhere = (hostKey: string, hadCode: (code: string) => boolean): boolean => {
    if (known?.keys.includes(hostKey)) return false;
    const hasMoved = (room: KeptRoom): boolean =>
      room !== known && isGroup(room) && hadCode(room.codes.at(-1) ?? '');
    const matches = rooms.filter((room) => room.keys.includes(hostKey) || hasMoved(room));
    recognised = matches.find(({ removed }) => !removed) ?? matches[0];
    return recognised !== undefined;
  };
  const code = known?.codes.at(-1) ?? invitation.code;
  const isOutOfDate = code !== invitation.code && !known?.removed;
  const retry = (why: FinalReason): Promise<Entry> | undefined => {
    if (why === 'stopped' && recognised) return joiningAgain(recognised, invitation);
    return why === 'absent' && isOutOfDate ? joiningAs(known, { ...invitation, code }) : undefined;
  };
  // Any waiting is done at the room's latest code.
  return { ...entry, joinOptions: { ...entry.joinOptions, belongsElsewhere, triesOnce: isOutOfDate }, retry };
}

/** A removal may have been undone. If not, somebody who has been given the new code can still knock, as a newcomer. */
async function joiningAgain(room: KeptRoom, invitation: Invitation): Promise<Entry> {
  const retry: Entry['retry'] = (why) =>
    room.removed && why === 'removed' ? joiningAs(undefined, invitation) : undefined;
  return { ...(await joiningAs(room, invitation)), retry };
}

/** Any link that a group has had leads its people to the latest. */
async function opening(known: KeptRoom, invitation: Invitation): Promise<Entry> {
  const entry = await joiningAs(known, { ...invitation, code: known.codes.at(-1) ?? invitation.code });
  return entry.joinOptions.view ? { ...entry, joinOptions: { ...entry.joinOptions, mode: 'open' } } : entry;
}

async function joiningAs(
  known: KeptRoom | undefined,
  { profile, code, servers, invited }: Invitation,
): Promise<Entry> {
  const saved = known && (await loadRoom(known.id));
  const secret = saved?.secret ?? (await loadKey(code)) ?? freshSecret();
  // A pairing names no servers, so the room keeps those that it had.
  const kept = servers ?? saved?.servers ?? null;
  const invitedBefore = saved?.servers?.broker === kept?.broker ? saved?.invited : null;
  return {
    joinOptions: {
      mode: 'join',
      code,
      profile,
      decks: new LoadedDecks(),
      ...(saved && luggageOf(saved)),
      seenAt: known?.seenAt,
    },
    particulars: {
      secret,
      servers: kept,
      invited: invited ?? invitedBefore ?? null,
      practice: false,
      stay: (known?.stay ?? 0) + 1,
    },
    signer: signerFrom(secret),
    servers,
  };
}

export async function returning(
  id: string,
  way: 'rejoin' | 'reopen' | 'open',
  seenAt?: number,
): Promise<Entry | undefined> {
  const saved = await loadRoom(id);
  const profile = saved && memberIn(saved.view.room, saved.view.room.you);
  if (!profile) return undefined;
  const { secret, servers, invited, practice, stay, view } = saved;
  const mode = way === 'rejoin' ? modeOnLaunch(view, Date.now() - (seenAt ?? 0)) : way;
  return {
    joinOptions: {
      mode,
      code: view.room.code,
      profile,
      decks: await loadKeptDecks(view.room.decks),
      seenAt,
      ...luggageOf(saved),
    },
    particulars: { secret, servers, invited, practice, stay: stay + 1 },
    signer: signerFrom(secret),
    servers,
  };
}

/** Between games a group has nothing that a second host could spoil, so nobody is asked whether to go on alone. */
function modeOnLaunch(view: View, awayMs: number): JoinOptions['mode'] {
  if (!view.room.group || isInMidGame(view)) return 'rejoin';
  return awayMs < RELOAD_MS ? 'reopen' : 'open';
}

/** What every way into a saved room brings along. */
function luggageOf({ view, seal, history, games, cheers, memory }: SavedRoom): Partial<JoinOptions> {
  return { view, seal, history, games, cheers, memory };
}
