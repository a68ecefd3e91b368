import { type Shown, tableOf } from '../../lib/game/view.ts';
import type { Scene } from '../scene.ts';
import { draft, HAND_HIDDEN, setDraft } from '../state.ts';

// What this person has clicked but not yet confirmed. It is a draft, so it outlives updates and the popup.

/** A card in the hand, a card on the table, or one of the judge's options. */
type Place = 'hand' | 'table' | 'offer';

function prefix({ room, game }: Scene, place: Place): string {
  return `${room.code} ${game.round.id} ${place} `;
}

export function chosen(scene: Scene, place: Place): number | undefined {
  const choice = draft('choice');
  return choice?.startsWith(prefix(scene, place)) ? Number(choice.split(' ').at(-1)) : undefined;
}

export function choose(scene: Scene, place: Place, which: number): void {
  setDraft('choice', prefix(scene, place) + which);
}

/** The slot of the face-up card that this person has clicked, or -1. */
export function chosenSlot(scene: Scene): number {
  const card = chosen(scene, 'table');
  return tableOf(scene.game.stage).findIndex((shown) => shown !== null && shown.card === card);
}

export function isMine({ game }: Scene, shown: Shown | null | undefined): boolean {
  return game.played.some(({ card }) => card === shown?.card);
}

export function isHandHidden(): boolean {
  return draft(HAND_HIDDEN) !== undefined;
}

export function toggleHand(): void {
  setDraft(HAND_HIDDEN, isHandHidden() ? undefined : 'yes');
}
