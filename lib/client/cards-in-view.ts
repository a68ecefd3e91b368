import { type Pile, pilesFor } from '../decks/card.ts';
import type { Library } from '../decks/library.ts';
import type { Cards } from '../game/faces.ts';
import type { CardId } from '../game/state.ts';
import { type GameView, tableOf } from '../game/view.ts';

/** The few cards that a screen needs, so that a popup never waits for a deck. */
export function cardsInView(game: GameView | null | undefined, library: Library | undefined): Cards {
  const cards: Cards = { red: {}, green: {} };
  if (!game || !library) return cards;
  const { answers, prompts } = pilesFor(game.rules);
  const add = (pile: Pile, ids: CardId[]): void => {
    for (const id of ids) if (library[pile][id]) cards[pile][id] = library[pile][id];
  };
  add(answers, [
    ...game.hand,
    ...[...game.played, ...tableOf(game.stage)].flatMap((face) => face?.card ?? []),
  ]);
  add(prompts, [...game.round.prompts, ...game.won.flat(), ...game.offer.flat().map(({ card }) => card)]);
  return cards;
}
