import type { RoomView } from '../../../lib/room/view.ts';
import { isOffered } from '../../state/allowed.ts';
import { snapshot } from '../../state/client.ts';
import { openSheet } from '../../state/sheet.ts';

/** A practice game has nobody to come back with. */
export function mayBeNamed({ group }: RoomView): boolean {
  return !group && isOffered('nameRoom') && !snapshot.value.practice;
}

export function openNaming(): void {
  openSheet({ name: 'naming' });
}

export function openGroup(): void {
  openSheet({ name: 'group' });
}
