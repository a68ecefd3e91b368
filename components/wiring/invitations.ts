import { computed } from '@preact/signals';
import { readInvite, roomIn } from '../../lib/room/invite.ts';
import { type KeptRoom, loadKeptRooms } from '../../lib/store/kept-rooms.ts';
import { type Phrase, phrase } from '../../lib/text/language.ts';
import { refuseInvite } from '../screens/home/entering.ts';
import { isInRoom, send, snapshot } from '../state/client.ts';
import { setDraft } from '../state/drafts.ts';
import { dropInvitation, invitation, showInvitation } from '../state/invitation.ts';
import { toast } from '../state/messages.ts';
import { confirmThen } from '../state/sheet.ts';
import { viewState } from '../state/view-state.ts';

/** How long a browser that is going back by itself gets to learn its room's present code. */
const REJOINING_MS = 4_000;

/** What a tab keeps through a reload. Without it, the tab is new. */
type TabState = { invitation?: string } | null;

/** A browser that cannot save its room has no way back after a reload but the invite that it came by. */
const keptByTab = computed(() => {
  const { saving, view } = snapshot.value;
  const { inviteTried } = viewState.value;
  const cameBy = view && !saving && roomIn(inviteTried)?.code === view.room.code ? inviteTried : undefined;
  return invitation.value?.key ?? cameBy;
});

/** Call when the client has reported and nothing is drawn yet. `enclosed` is the file's own invitation, which each tab is shown once. */
export function followInvitations(enclosed: string): Promise<void> {
  const tab: TabState = history.state;
  const inLink = takeFromAddress();
  isInRoom.subscribe((isIn) => isIn && dropInvitation());
  keptByTab.subscribe((key) => history.replaceState({ invitation: key } satisfies TabState, ''));
  addEventListener('hashchange', () => receive(takeFromAddress()));
  return inLink || tab ? receive(inLink || (tab?.invitation ?? '')) : receiveEnclosed(enclosed);
}

/** A link holds the code in its fragment, which no server sees. It is not left there for a shared screen. */
function takeFromAddress(): string {
  const { hash, pathname, search } = location;
  history.replaceState({ invitation: keptByTab.peek() } satisfies TabState, '', pathname + search);
  return hash.slice(1);
}

/** A file is opened for weeks after its own room, to get back into another. */
async function receiveEnclosed(key: string): Promise<void> {
  if (!isInRoom.value || !(await keptRoom(roomIn(key)?.code ?? ''))) await receive(key);
}

export async function receive(key: string): Promise<void> {
  if (!key) return;
  const invite = readInvite(key);
  if (invite.kind === 'unreadable')
    return refuse(key, phrase(`home.unreadable.${invite.why === 'newer' ? 'newer' : 'cut-link'}`));
  if (invite.kind === 'room' && snapshot.value.connection && (await leadsHere(invite.code))) return;
  const take = (): void => {
    // A pairing begins from the home screen's box.
    if (invite.kind === 'room') showInvitation(key);
    else {
      dropInvitation();
      setDraft('invite', key);
    }
    if (snapshot.value.connection) send({ type: 'leave' });
  };
  // A room that cannot be found may be this very one, under a new code. Joining will tell, and it is kept meanwhile.
  if (isInRoom.value && !isSeeking())
    confirmThen(phrase('common.leave'), phrase('home.leaveForInvite'), take);
  else take();
}

/** Nobody leaves a room for a link that leads nowhere. */
function refuse(key: string, fault: Phrase): void {
  if (snapshot.value.connection) toast(fault);
  else {
    dropInvitation();
    refuseInvite(key, fault);
  }
}

/** Whether this is a code of the room that the browser is in, or is on its way into. */
async function leadsHere(code: string): Promise<boolean> {
  if (!isInRoom.value) return code === roomIn(viewState.value.inviteTried)?.code;
  const present = (): string => snapshot.value.view?.room.code ?? '';
  if (code === present()) return true;
  const named = await keptRoom(code);
  if (isSeeking()) await endOfSeeking();
  return code === present() || (!isSeeking() && Boolean(named?.codes.includes(present())));
}

async function keptRoom(code: string): Promise<KeptRoom | undefined> {
  return (await loadKeptRooms()).find(({ codes }) => codes.includes(code));
}

function isSeeking(): boolean {
  return snapshot.value.connection?.is === 'seeking';
}

async function endOfSeeking(): Promise<void> {
  let stopWatching: (() => void) | undefined;
  await new Promise<void>((resolve) => {
    setTimeout(resolve, REJOINING_MS);
    stopWatching = snapshot.subscribe(() => isSeeking() || resolve());
  });
  stopWatching?.();
}
