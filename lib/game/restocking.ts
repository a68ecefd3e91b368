import { wonOrOwed } from './debts.ts';
import { favourOurs } from './ours.ts';
import { mixIn, type Stock, stacked } from './piles.ts';
import { type CardId, type Game, isBlank, isDecided, playsIn, SIDES, type Side } from './state.ts';
import { discardStruck } from './striking.ts';

/** The host has added or dropped decks. What is in a hand, on the table or won stays there. */
export function restock(game: Game, stock: Stock): void {
  for (const side of SIDES) {
    const pile = game[side];
    const held = new Set(heldOn(game, side));
    const dropped = new Set(stock.dropped?.[side]);
    const played = new Set(pile.discards.filter((card) => !pile.dropped.has(card)));
    const blanks = pile.stack.filter(isBlank);
    pile.stack = stacked(stock[side], game.random).filter((card) => !held.has(card) && !played.has(card));
    pile.discards = [...new Set([...played, ...dropped])].filter((card) => !held.has(card));
    pile.dropped = dropped;
    mixIn(pile, blanks, game.random);
  }
  if (stock.ours) favourOurs(game, stock.ours);
  discardStruck(game);
}

/** The cards that are in no pile. */
function heldOn(game: Game, side: Side): CardId[] {
  const { seats, stage, round } = game;
  if (side === 'answers')
    return [...seats.flatMap(({ hand }) => hand), ...playsIn(stage).map(({ card }) => card)];
  return [
    ...wonOrOwed(game),
    ...(isDecided(stage) ? [] : round.prompts),
    ...(stage.phase === 'choosing' ? stage.options.flat() : []),
  ];
}
