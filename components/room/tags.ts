import { type MemberId, memberIn, type RoomView } from '../../lib/room/view.ts';
import * as text from '../../lib/text/index.ts';

/** Why somebody is not playing, if they are not. */
export function absenceOf(room: RoomView, id: MemberId): string | undefined {
  const member = memberIn(room, id);
  if (member && member.status !== 'here') return text.lobby.tags[member.status];
  if (member?.watching) return text.lobby.tags.watching;
  return member?.resting ? text.lobby.tags.resting : undefined;
}

/** Such as "you · host". */
export function tagsOf(room: RoomView, id: MemberId): string {
  const { tags } = text.lobby;
  const isBot = room.bots.some((bot) => bot.id === id);
  return [id === room.you && tags.you, id === room.host && tags.host, isBot && tags.bot, absenceOf(room, id)]
    .filter(Boolean)
    .join(' · ');
}
