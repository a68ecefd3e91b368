import type { SeatId } from '../../../lib/game/state.ts';
import { wonBy } from '../../../lib/game/view.ts';
import { isAround, memberIn } from '../../../lib/room/view.ts';
import type { Winnings } from '../../parts/scores.tsx';
import type { Scene } from '../../state/scene.ts';
import { titleOnly } from './card-faces.ts';

/** The seats that are shown: not the removed, nor those who left with nothing. */
export function seatsOnShow({ room, game }: Scene): SeatId[] {
  const hasLeft = (id: SeatId): boolean =>
    memberIn(room, id)?.status === 'left' || Boolean(memberIn(room, id)?.watching);
  return game.seats
    .filter(({ id, presence }) => presence !== 'removed' && !(hasLeft(id) && wonBy(game, id).length === 0))
    .map(({ id }) => id);
}

export function watchersOnShow({ room }: Scene): SeatId[] {
  return room.members.filter((member) => member.watching && isAround(member)).map(({ id }) => id);
}

export function standings(scene: Scene): SeatId[] {
  return seatsOnShow(scene).sort((a, b) => wonBy(scene.game, b).length - wonBy(scene.game, a).length);
}

export function winningsOf(scene: Scene, seat: SeatId): Winnings {
  const { game, piles } = scene;
  const cards = wonBy(game, seat).map((card) => ({
    id: card,
    face: titleOnly(scene.prompt({ card })),
    fresh: game.round.prompts.includes(card),
  }));
  return { pile: piles.prompts, cards };
}
