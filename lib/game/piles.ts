import { type Random, shuffled, stream } from './random.ts';
import type { Rules } from './rules.ts';
import { type CardId, type DrawPile, type Game, isBlank, playsIn, type Seat, type Side } from './state.ts';

/** The cards for one pile, in layers that are shuffled apart. The first, the freshest, is dealt first. */
export type Supply = CardId[][];

export interface Stock extends Record<Side, Supply> {
  /** Those among them that the group wrote or brought, and that are dealt early. */
  ours?: Record<Side, Supply>;
  /** Not among them: the cards of decks that were dropped in mid-game. Hands and scores may still hold some. */
  dropped?: Record<Side, CardId[]>;
}

const CARDS_PER_BLANK = 8;
/** What is written on won blanks travels in every view, so their number is capped. */
const MOST_BLANKS = 120;

export function pileSize(pile: DrawPile): number {
  return pile.stack.length + pile.discards.filter((card) => !isSpent(pile, card)).length;
}

function isSpent({ struck, dropped }: DrawPile, card: CardId): boolean {
  return struck.includes(card) || dropped.has(card);
}

export function newPile(stock: Stock, side: Side, rules: Rules, random: Random): DrawPile {
  const dropped = stock.dropped?.[side] ?? [];
  const pile = {
    stack: stacked(stock[side], random),
    discards: [...dropped],
    struck: [],
    dropped: new Set(dropped),
  };
  if (rules.wild) addBlanks(pile, random);
  return pile;
}

export function stacked(supply: Supply, random: Random): CardId[] {
  return supply.toReversed().flatMap((layer) => shuffled(layer, random));
}

/** As many as suit the pile together with the cards that are `elsewhere`. A rebuild counts the same, and so finds them all. */
export function addBlanks(pile: DrawPile, random: Random, elsewhere: CardId[] = []): void {
  const printed =
    pile.stack.length + pile.discards.length + elsewhere.filter((card) => !isBlank(card)).length;
  const count = Math.min(MOST_BLANKS, Math.ceil(printed / CARDS_PER_BLANK));
  const blanks = Array.from({ length: count }, (_, at) => -1 - at);
  mixIn(
    pile,
    blanks.filter((blank) => !elsewhere.includes(blank)),
    random,
  );
}

/** The blanks of a huge deck go near the top, where a game will meet them. */
export function mixIn({ stack }: DrawPile, blanks: CardId[], random: Random): void {
  const depth = Math.min(stack.length, MOST_BLANKS * CARDS_PER_BLANK);
  const next = stream(random);
  for (const [at, blank] of blanks.entries())
    stack.splice(stack.length - Math.floor(next() * (depth + at + 1)), 0, blank);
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
  const rest = pile.discards.filter((card) => !isSpent(pile, card));
  pile.stack = [...shuffled(rest, random), ...pile.stack];
  pile.discards = pile.discards.filter((card) => isSpent(pile, card));
}

/** Takes those of `cards` that are still in the pile, each once, up to `most`. */
export function takeOut(pile: DrawPile, cards: CardId[], most = cards.length): CardId[] {
  const taken = new Set(stillIn(pile, cards).slice(0, most));
  pile.stack = pile.stack.filter((card) => !taken.has(card));
  return [...taken];
}

/** As `takeOut`, for somebody who held them before, and so may have one of a deck that has been dropped since. */
export function reclaim(pile: DrawPile, cards: CardId[], most = cards.length): CardId[] {
  const dropped = new Set(pile.discards.filter((card) => pile.dropped.has(card) && cards.includes(card)));
  const found = [...stillIn(pile, cards), ...dropped];
  const taken = [...new Set(cards)].filter((card) => found.includes(card)).slice(0, most);
  takeOut(pile, taken);
  pile.discards = pile.discards.filter((card) => !taken.includes(card));
  return taken;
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
