import * as v from 'valibot';
import { freshSecret } from '../core/hash.ts';
import { BASIC } from '../game/rules.ts';
import type { Servers } from '../link/servers.ts';
import { loadDefaults } from '../platform/defaults.ts';
import { DeckBox } from '../room/deck-box.ts';
import { codeFrom } from '../room/doors.ts';
import { newRoom } from '../room/founding.ts';
import type { Profile } from '../room/membership.ts';
import { signerFrom } from '../room/signer.ts';
import { memberIn } from '../room/view.ts';
import { deckRefs } from '../room/wire/view-schema.ts';
import { loadRoom } from '../store/saved-room.ts';
import { DEFAULT_SETTINGS, loadSettings } from '../store/settings.ts';
import { fillBox } from './deck-shelf.ts';
import type { SessionPlan } from './room-session.ts';

// The three ways into a room.

export type Entry = Pick<SessionPlan, 'ticket' | 'secret' | 'signer' | 'servers'>;

export async function ownServers(): Promise<Servers> {
  return (await loadSettings()).servers ?? (await loadDefaults()).servers;
}

/** With the rules and decks that this browser last chose. Practice is always the plain game. */
export async function founding(profile: Profile, kind: 'online' | 'offline' | 'practice'): Promise<Entry> {
  const settings =
    kind === 'practice' ? { ...DEFAULT_SETTINGS, rules: { ...BASIC, goal: 3 } } : await loadSettings();
  const decks = new DeckBox();
  const chosen = await fillBox(decks, settings.decks);
  const refs =
    chosen.length > 0 && v.is(deckRefs, chosen) ? chosen : await fillBox(decks, DEFAULT_SETTINGS.decks);
  const secret = freshSecret();
  const signer = signerFrom(secret);
  const code = codeFrom(freshSecret());
  const view = newRoom(code, signer.key, profile, settings.rules, refs);
  const servers = kind === 'online' ? await ownServers() : null;
  return { ticket: { mode: 'found', code, profile, decks, view }, secret, signer, servers };
}

/** Somebody who has been in this room before uses the same key, and so gets the same seat. */
export async function joining(profile: Profile, code: string, servers: Servers | null): Promise<Entry> {
  const saved = await loadRoom();
  const known = saved?.view.room.code === code ? saved : undefined;
  const secret = known?.secret ?? freshSecret();
  const ticket = { mode: 'join', code, profile, decks: new DeckBox(), history: known?.history } as const;
  return { ticket, secret, signer: signerFrom(secret), servers };
}

export async function returning(mode: 'rejoin' | 'reopen'): Promise<Entry | undefined> {
  const saved = await loadRoom();
  const profile = saved && memberIn(saved.view.room, saved.view.room.you);
  if (!profile) return undefined;
  const { secret, servers, view, history } = saved;
  const ticket = { mode, code: view.room.code, profile, decks: new DeckBox(), view, history };
  return { ticket, secret, signer: signerFrom(secret), servers };
}
