import { type Card, type Pile, pilesFor } from '../decks/card.ts';
import type { Rules } from './rules.ts';
import type { CardId, Side } from './state.ts';
import type { Face, GameView } from './view.ts';

/** Cards by id: a whole library, or just the few that a screen needs. */
export type Cards = Record<'red' | 'green', Record<CardId, Card | undefined>>;

export function sideOf(rules: Rules, pile: Pile): Side {
  return pilesFor(rules).answers === pile ? 'answers' : 'prompts';
}

// A blank has only what was written on it, and a card whose deck has not arrived has nothing yet.

export function answerCard(cards: Cards, game: GameView, { card, text = '' }: Face): Card {
  const pile = cards[pilesFor(game.rules).answers];
  return pile[card] ?? blankWith(text, pile);
}

export function promptCard(cards: Cards, game: GameView, { card, text }: Face): Card {
  const pile = cards[pilesFor(game.rules).prompts];
  return pile[card] ?? blankWith(text ?? game.written[card] ?? '', pile);
}

/** One that is spelt just like a card of the room's packs is translated like it, since that is what bots write. */
function blankWith(title: string, pile: Cards[Pile]): Card {
  const builtIn = title !== '' && Object.values(pile).some((card) => card?.builtIn && card.title === title);
  return { title, note: '', ...(builtIn && { builtIn }) };
}
