import { roomIn } from '../../../lib/room/invite.ts';
import type { KeptRoom } from '../../../lib/store/kept-rooms.ts';

export interface InvitedGroup {
  name: string;
  /** Whether this browser is one of its people, and so can open it. */
  isOurs: boolean;
}

/** The group that an invite leads to, by what this browser has kept, or else by the invite's own word. */
export function groupInvitedTo(key: string | undefined, rooms: KeptRoom[]): InvitedGroup | undefined {
  const invite = roomIn(key);
  const kept = invite && rooms.find(({ codes }) => codes.includes(invite.code))?.name;
  const name = kept ?? invite?.name;
  return name ? { name, isOurs: Boolean(kept) } : undefined;
}
