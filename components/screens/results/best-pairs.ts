import { nameIn } from '../../../lib/client/names.ts';
import { cardsOfPlay } from '../../../lib/decks/typed.ts';
import type { PlayRecord, RoundRecord } from '../../../lib/room/history/records.ts';
import type { CardFace } from '../../parts/card-face.tsx';
import type { Scene } from '../../state/scene.ts';
import { pictured } from '../game/card-faces.ts';

/** A card that was played, beside what it was played on. */
export interface Pair {
  prompts: CardFace[];
  answer: CardFace;
  /** Who played it, if it won. The others stay nameless. */
  by?: string;
  cheers: number;
}

/** Of this game, the best first: those with the most reactions, and then the latest winners. One from each round. */
export function bestPairs({ room, game, piles }: Scene, history: RoundRecord[], most: number): Pair[] {
  return history
    .filter(({ match, dropped }) => match === game.match.number && !dropped)
    .toReversed()
    .flatMap((round) =>
      round.plays
        .toSorted((a, b) => b.cheers - a.cheers)
        .slice(0, 1)
        .map((play) => ({ round, play })),
    )
    .sort((a, b) => b.play.cheers - a.play.cheers)
    .slice(0, most)
    .map(({ round, play }) => ({
      ...pairOf(piles, round, play),
      by: play.seat === undefined || play.unclaimed ? undefined : nameIn(room, round, play.seat),
    }));
}

export function pairOf(piles: Scene['piles'], round: RoundRecord, play: PlayRecord): Pair {
  const { prompts, answer } = cardsOfPlay(round.prompts, play);
  return {
    prompts: prompts.map((card, nth) =>
      pictured(piles.prompts, { ...card, picture: round.promptPictures?.[nth] ?? undefined }),
    ),
    answer: pictured(piles.answers, { ...answer, picture: play.picture }),
    cheers: play.cheers,
  };
}
