import { type InviteMessage, inviteMessage } from '../../../lib/client/invite-message.ts';
import { PUBLIC_SERVERS, type Servers, sameServers } from '../../../lib/link/servers.ts';
import { FOUNDER, type RoomView } from '../../../lib/room/view.ts';
import { snapshot } from '../../state/client.ts';
import { platform } from '../../state/platform.ts';
import { defaults, pageUrl, settings } from '../../state/settings.ts';

export function inviteTo(room: RoomView): InviteMessage {
  const { servers } = snapshot.value;
  return inviteMessage(room.code, servers && serversToShare(room, servers), pageToShare(), room.group?.name);
}

/** The web page has no file to give, so it gives its own address even if the settings name none. */
function pageToShare(): string {
  return pageUrl.value || (platform().gameFile ? '' : defaults.value.pageUrl);
}

/** Null for the public ones. A guest who hides behind a TURN server of their own does not hand out its password. */
export function serversToShare(room: RoomView, used: Servers): Servers | null {
  const isPrivate = settings.value.servers?.relayOnly && room.you !== FOUNDER;
  const unnamed = isPrivate ? { ...defaults.value.servers, broker: used.broker } : used;
  const { relay: invitedRelay, ...named } = snapshot.value.invited ?? unnamed;
  const relay = room.relay === undefined ? invitedRelay : room.relay;
  const shared = { ...named, ...(relay && { relay }) };
  return sameServers(shared, PUBLIC_SERVERS) ? null : shared;
}
