import { type Shown, tableOf } from '../../../lib/game/view.ts';
import type { Choice } from '../../../lib/store/drafts.ts';
import { drafts, setDraft } from '../../state/drafts.ts';
import type { Scene } from '../../state/scene.ts';
import { isHandHidden } from '../../state/view-state.ts';

// What this person has clicked but not yet confirmed. It is a draft, so it outlives updates and the popup.

export function chosen({ room, game }: Scene, place: Choice['place']): number | undefined {
  const { choice } = drafts.value;
  const holds = choice?.code === room.code && choice.round === game.round.id && choice.place === place;
  return holds ? choice.which : undefined;
}

export function choose({ room, game }: Scene, place: Choice['place'], which: number): void {
  setDraft('choice', { code: room.code, round: game.round.id, place, which });
}

/** The slot of the face-up card that this person has clicked, or -1. */
export function chosenSlot(scene: Scene): number {
  const { rules, stage, hand } = scene.game;
  // The same click is a guess, which a screen that others can see must not show.
  const isGuess = rules.guessing && !rules.everyoneVotes && !scene.isJudge && hand.length > 0;
  if (isGuess && isHandHidden()) return -1;
  const card = chosen(scene, 'table');
  return tableOf(stage).findIndex((shown) => shown !== null && shown.card === card);
}

export function isMine({ game }: Scene, shown: Shown | null | undefined): boolean {
  return game.played.some(({ card }) => card === shown?.card);
}
