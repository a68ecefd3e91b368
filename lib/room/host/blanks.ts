import { pilesFor, type Titled } from '../../decks/card.ts';
import { idOf, type Library } from '../../decks/library.ts';
import { type Game, playsIn } from '../../game/state.ts';
import type { RoomRecord } from '../view.ts';
import { MOST_BLANKS_KEPT } from '../wire/view-schema.ts';

/** The room's `blanks` with those of a round that has just been decided, and so has all its cards on show. */
export function blanksAfter(game: Game, { blanks, policy }: RoomRecord, library: Library): Titled[] {
  const { answers, prompts } = pilesFor(game.rules);
  // Titles that a card has already are left out, and with them all that bots write.
  const written = [
    ...playsIn(game.stage).map(({ text = '' }) => ({ pile: answers, title: text })),
    ...game.round.prompts.map((card) => ({ pile: prompts, title: game.written[card] ?? '' })),
  ].filter(({ pile, title }) => title && idOf(library[pile], title) === undefined);
  return written.length > 0 && policy.openDeck ? [...blanks, ...written].slice(-MOST_BLANKS_KEPT) : blanks;
}
