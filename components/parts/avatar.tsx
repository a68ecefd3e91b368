import './avatar.css';
import type { JSX } from 'preact';
import { type MemberId, memberIn, type RoomView } from '../../lib/room/view.ts';

/** A member's `avatar` is an index here, so this list only ever grows at its end. */
export const FACES = [...'🦊🐙🦉🐢🐼🐸🦁🐧🦄🐝🐨🐳🦔🦩🐯🦋🦥🦀🐰🦖🦦🦜🐱🐶'];

export function faceOf(room: RoomView, id: MemberId | null): string {
  const member = memberIn(room, id);
  if (member) return FACES[member.avatar % FACES.length] ?? '';
  return room.bots.some((bot) => bot.id === id) ? '🤖' : '🎩';
}

export function Avatar({ room, id }: { room: RoomView; id: MemberId | null }): JSX.Element {
  const member = memberIn(room, id);
  const absent = member && (member.status !== 'here' || member.resting);
  return (
    <span class={absent ? 'avatar absent' : 'avatar'} aria-hidden="true">
      {faceOf(room, id)}
    </span>
  );
}
