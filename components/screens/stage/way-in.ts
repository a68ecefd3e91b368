import { spellCode } from '../../../lib/room/code.ts';
import type { RoomView } from '../../../lib/room/view.ts';
import { settings } from '../../state/settings.ts';
import { inviteTo } from '../lobby/invite.ts';

export interface WayIn {
  code: string;
  /** Both '' where there is no web page. */
  link: string;
  /** The page, as somebody would type it. */
  address: string;
}

/** Nothing while the code is hidden, or would not let anybody in. */
export function wayInto(room: RoomView): WayIn | undefined {
  if (settings.value.hideCode || room.door === 'none' || room.policy.locked) return undefined;
  const { link } = inviteTo(room);
  return { code: spellCode(room.code), link, address: link.replace(/^https:\/\/|\/?#.*/g, '') };
}
