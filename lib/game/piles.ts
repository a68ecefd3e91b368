import { type Random, shuffled, stream } from './random.ts';
import type { Rules } from './rules.ts';
import { type CardId, type DrawPile, type Game, isBlank, playsIn, type Seat, type Side } from './state.ts';

/** The cards for one pile, in layers that are shuffled apart. The first, the freshest, is dealt first. */
export type Supply = CardId[][];

export interface Stock extends Record<Side, Supply> {
  /** Those among them that the group wrote or brought, and that are dealt early. */
  ours?: Record<Side, Supply>;
}

const CARDS_PER_BLANK = 8;
/** What is written on won blanks travels in every view, so their number is capped. */
const MOST_BLANKS = 120;

export function pileSize({ stack, discards, struck }: DrawPile): number {
  return stack.length + discards.filter((card) => !struck.includes(card)).length;
}

export function newPile(supply: Supply, rules: Rules, random: Random): DrawPile {
  const stack = supply.toReversed().flatMap((layer) => shuffled(layer, random));
  const blanks = rules.wild ? Math.min(MOST_BLANKS, Math.ceil(stack.length / CARDS_PER_BLANK)) : 0;
  // The blanks of a huge deck go near the top, where a game will meet them.
  const depth = Math.min(stack.length, MOST_BLANKS * CARDS_PER_BLANK);
  const next = stream(random);
  for (let blank = 1; blank <= blanks; blank++) {
    stack.splice(stack.length - Math.floor(next() * (depth + blank)), 0, -blank);
  }
  return { stack, discards: [], struck: [] };
}

/** Draws up to `count` cards, shuffling the discards into a new pile when it runs out. */
export function draw(pile: DrawPile, count: number, random: Random): CardId[] {
  if (count <= 0) return [];
  if (pile.stack.length < count) recycle(pile, random);
  return pile.stack.splice(-count).reverse();
}

/** The topmost card with something printed on it. */
export function drawPrinted(pile: DrawPile, random: Random): CardId[] {
  if (pile.stack.every(isBlank)) recycle(pile, random);
  const top = pile.stack.findLastIndex((card) => !isBlank(card));
  return top < 0 ? [] : pile.stack.splice(top, 1);
}

/** Shuffles the discards and puts them under the pile. */
export function recycle(pile: DrawPile, random: Random): void {
  const isStruck = (card: CardId): boolean => pile.struck.includes(card);
  const rest = pile.discards.filter((card) => !isStruck(card));
  pile.stack = [...shuffled(rest, random), ...pile.stack];
  pile.discards = pile.discards.filter(isStruck);
}

/** Takes those of `cards` that are still in the pile, each once, up to `most`. */
export function takeOut(pile: DrawPile, cards: CardId[], most = cards.length): CardId[] {
  const taken = new Set(stillIn(pile, cards).slice(0, most));
  pile.stack = pile.stack.filter((card) => !taken.has(card));
  return [...taken];
}

export function stillIn({ stack }: DrawPile, cards: CardId[]): CardId[] {
  const wanted = new Set(cards);
  const found = new Set(stack.filter((card) => wanted.has(card)));
  return [...wanted].filter((card) => found.has(card));
}

/** Fills a hand, counting what its seat has on the table. */
export function topUp(game: Game, seat: Seat): void {
  const played = playsIn(game.stage).filter((play) => play.seat === seat.id).length;
  seat.hand.push(...draw(game.answers, game.rules.handSize - seat.hand.length - played, game.random));
}
