// All that a view needs only once it is in a room. The web page draws its first screen without this.
import type { Snapshot } from '../../lib/client/snapshot.ts';
import { followBlanks } from '../state/blanks.ts';
import { changeDrafts } from '../state/drafts.ts';
import { currentScene } from '../state/scene.ts';
import { stageChange } from '../state/staging.ts';
import { announceChange } from './news.ts';

export { RoomScreen } from '../screens/room-screen.tsx';
export { hearNews } from './news.ts';

export function showChange(before: Snapshot, after: Snapshot): void {
  stageChange(before, after);
  announceChange(before, after);
}

/** Keeps the words that are half written on blanks up with the game. */
export function followScene(): void {
  currentScene.subscribe((scene) => scene && changeDrafts((old) => followBlanks(old, scene)));
}
