import type { JSX } from 'preact';
import type { RoomView } from '../../../lib/room/view.ts';
import type { Scene } from '../../state/scene.ts';

export function GroupInLobby(_: { room: RoomView }): JSX.Element | null {
  return null;
}

export function GroupAtEnding(_: { room: RoomView }): JSX.Element | null {
  return null;
}

export function GroupInMenu(_: { room: RoomView }): JSX.Element | null {
  return null;
}

export function Callback(_: { scene: Scene }): JSX.Element | null {
  return null;
}
