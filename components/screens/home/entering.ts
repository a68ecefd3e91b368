import { type ReadonlySignal, signal } from '@preact/signals';
import { BIG_SCREEN } from '../../../lib/client/names.ts';
import { LIMITS } from '../../../lib/core/limits.ts';
import { plainText } from '../../../lib/core/plain-text.ts';
import { PUBLIC_RELAY, type Servers, sameServers } from '../../../lib/link/servers.ts';
import { readInvite, roomIn } from '../../../lib/room/invite.ts';
import type { Profile } from '../../../lib/room/join-options.ts';
import type { Phrase } from '../../../lib/text/language.ts';
import { phrase } from '../../../lib/text/language.ts';
import { send } from '../../state/client.ts';
import { drafts, setDraft } from '../../state/drafts.ts';
import { invitation, noteInvitationTried } from '../../state/invitation.ts';
import { changeSettings, servers, settings } from '../../state/settings.ts';
import { openSheet } from '../../state/sheet.ts';
import { setViewState, viewState } from '../../state/view-state.ts';
import { nameFault } from '../shared/name-fault.ts';

// What the buttons of the home screen and the invitation do.

type Faults = { name?: Phrase; invite?: Phrase };

const found = signal<Faults>({});

export const faults: ReadonlySignal<Faults> = found;

/** Typing in a box takes its fault away. */
export function typeIn(box: keyof Faults, typed: string): void {
  setDraft(box, typed);
  found.value = { ...found.value, [box]: undefined };
}

/** Leaves it in the box, where it can be mended. */
export function refuseInvite(typed: string, fault: Phrase): void {
  setDraft('invite', typed);
  found.value = { invite: fault };
}

export function typedName(): string {
  return drafts.value.name ?? settings.value.name;
}

export function faultInName(typed: string): Phrase | undefined {
  return nameFault(typed, LIMITS.name, phrase('home.nameMissing'));
}

/** Nothing, with the reason on show, if the name will not do. */
export function checkedProfile(watching = false): Profile | undefined {
  found.value = { name: faultInName(typedName()) };
  if (found.value.name) return undefined;
  const name = plainText(typedName());
  if (name !== settings.value.name) void changeSettings({ name });
  setDraft('name', undefined);
  return { name, avatar: settings.value.avatar, watching };
}

export function start(kind: 'online' | 'offline' | 'practice'): void {
  const profile = checkedProfile();
  if (profile) send({ type: 'start', kind, profile });
}

/** Who made the last try, if it was made from this view. */
let lastProfile: Profile | undefined;

/** Tries the last invite again. */
export function joinByPublicRelay(): void {
  const [profile, tried] = [lastProfile ?? checkedProfile(), roomIn(viewState.value.inviteTried)];
  if (profile && tried)
    send({
      type: 'join',
      profile,
      code: tried.code,
      servers: { ...serversTried(), relay: PUBLIC_RELAY },
      invited: tried.servers,
    });
}

export function join(watching: boolean): void {
  joinAs(checkedProfile(watching));
}

/** A screen that only shows the table has nobody to name. */
export function joinAsStage(): void {
  found.value = {};
  joinAs({ name: BIG_SCREEN, avatar: null, watching: true });
}

function joinAs(profile: Profile | undefined): void {
  lastProfile = profile;
  const pasted = invitation.value?.key ?? drafts.value.invite ?? '';
  const invite = readInvite(pasted);
  if (invite.kind === 'unreadable')
    found.value = { ...found.value, invite: phrase(`home.unreadable.${invite.why}`) };
  if (!profile || invite.kind === 'unreadable') return;
  if (invite.kind === 'pairing') {
    setDraft('pairing', pasted);
    send({ type: 'replyToPair', profile, text: pasted });
    openSheet({ name: 'pairing' });
    return;
  }
  const go = (): void => {
    setViewState('inviteTried', pasted);
    noteInvitationTried();
    send({
      type: 'join',
      profile,
      code: invite.code,
      servers: serversFor(invite.servers),
      invited: invite.servers,
    });
  };
  if (invite.servers && !isAgreedTo(invite.servers))
    openSheet({ name: 'other-servers', named: invite.servers, agree: go });
  else go();
}

/**
 * The person's own servers, and those of the last invite that they went by, need no question.
 * Nor does the public relay, which is named beside the button.
 */
function isAgreedTo(named: Servers): boolean {
  const addsNoRelay = !named.relay || named.relay === PUBLIC_RELAY;
  return [servers.value, roomIn(viewState.value.inviteTried)?.servers].some(
    (known) => known && sameServers(addsNoRelay ? { ...known, relay: named.relay } : known, named),
  );
}

/** A guest who hides their own address goes on hiding it, through the room's relay or their own TURN server. */
function serversFor(named: Servers | undefined): Servers {
  const own = servers.value;
  return named && own.relayOnly ? { ...own, broker: named.broker, relay: named.relay } : (named ?? own);
}

/** Those of the last try at joining. */
export function serversTried(): Servers {
  return serversFor(roomIn(viewState.value.inviteTried)?.servers);
}
