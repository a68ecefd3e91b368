import { type Pile, pilesFor } from '../decks/card.ts';
import { idOf, type Library } from '../decks/library.ts';
import type { Cards } from '../game/faces.ts';
import type { CardId } from '../game/state.ts';
import { type Face, type GameView, tableOf } from '../game/view.ts';

/** The few cards that a screen needs, so that a popup never waits for a deck. */
export function cardsInView(game: GameView | null | undefined, library: Library | undefined): Cards {
  const cards: Cards = { red: {}, green: {} };
  if (!game || !library) return cards;
  const { answers, prompts } = pilesFor(game.rules);
  const add = (pile: Pile, ids: CardId[]): void => {
    for (const id of ids) if (library[pile][id]) cards[pile][id] = library[pile][id];
  };
  // For a blank, the card that its words name.
  const idsOf = (pile: Pile, faces: (Partial<Face> | null)[]): CardId[] =>
    faces.flatMap((face) => (face?.text ? idOf(library[pile], face.text) : face?.card) ?? []);
  const written = Object.values(game.written).map((text) => ({ text }));
  add(answers, [...game.hand, ...idsOf(answers, [...game.played, ...tableOf(game.stage)])]);
  add(prompts, [
    ...game.round.prompts,
    ...game.won.flat(),
    ...idsOf(prompts, [...game.offer.flat(), ...written]),
  ]);
  return cards;
}
