import { nameIn } from '../../../lib/client/names.ts';
import type { Pile } from '../../../lib/decks/card.ts';
import type { RoundRecord } from '../../../lib/room/history/records.ts';
import type { CardFace } from '../../parts/card-face.tsx';
import { pictureOf } from '../../state/pictures.ts';
import type { Scene } from '../../state/scene.ts';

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
  const faceOf = (pile: Pile, title: string, chosen?: string | null): CardFace => ({
    title,
    picture: pictureOf(pile, { title, picture: chosen ?? undefined }),
  });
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
    .map(({ round, play: { title, picture, seat, unclaimed, cheers } }) => ({
      prompts: round.prompts.map((prompt, nth) => faceOf(piles.prompts, prompt, round.promptPictures?.[nth])),
      answer: faceOf(piles.answers, title, picture),
      by: seat === undefined || unclaimed ? undefined : nameIn(room, round, seat),
      cheers,
    }));
}
