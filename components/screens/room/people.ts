import { faceOf } from '../../../lib/decks/symbols.ts';
import { type MemberId, memberIn, type RoomView } from '../../../lib/room/view.ts';
import { t } from '../../../lib/text/language.ts';
import type { AvatarProps } from '../../parts/avatar.tsx';

export function avatarOf(room: RoomView, id: MemberId | null): AvatarProps {
  const member = memberIn(room, id);
  if (!member) return { emoji: room.bots.some((bot) => bot.id === id) ? '🤖' : '🎩' };
  return {
    emoji: faceOf(member.avatar),
    absent: member.status !== 'here' || member.resting,
  };
}

/** Why somebody is not playing, if they are not. */
export function absenceOf(room: RoomView, id: MemberId): string | undefined {
  const member = memberIn(room, id);
  if (member && member.status !== 'here') return t(`lobby.tags.${member.status}`);
  if (member?.watching) return t('lobby.tags.watching');
  return member?.resting ? t('lobby.tags.resting') : undefined;
}

/** Whoever judges every round, unless they have given up their seat. */
export function fixedJudgeIn(room: RoomView): MemberId | undefined {
  const judge = memberIn(room, room.policy.fixedJudge ?? null);
  return judge && !judge.watching && judge.status !== 'left' ? judge.id : undefined;
}

/** Such as "you · host". */
export function tagsOf(room: RoomView, id: MemberId): string {
  const isBot = room.bots.some((bot) => bot.id === id);
  const member = memberIn(room, id);
  return [
    id === room.you && t('lobby.tags.you'),
    id === room.host && t('lobby.tags.host'),
    isBot && t('lobby.tags.bot'),
    id === fixedJudgeIn(room) && t('lobby.tags.fixedJudge'),
    absenceOf(room, id),
    member?.relayed && member.status === 'here' && t('lobby.tags.relayed'),
  ]
    .filter(Boolean)
    .join(' · ');
}
