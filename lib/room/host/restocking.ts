import type { DeckRef } from '../view.ts';
import type { Dealer } from './dealer.ts';

/** In characters. A pack is smaller, and comes from each browser's own files or in a moment. */
const BIG_DECK = 50_000;
/** Long enough for a guest to have said that it lacks a deck. */
const NOTICE_MS = 2_000;

/** Those who are playing play on while they get a new deck, and so a big one is not dealt until they have it. */
export function changeDecksInGame(dealer: Dealer, decks: DeckRef[]): void {
  const { room, loading, env } = dealer;
  const isBig = decks.slice(room.decks.length).some(({ size }) => size > BIG_DECK);
  for (const { id, status } of room.members)
    if (status === 'here' && !(id in loading)) dealer.dealtIn.add(id);
  room.decks = decks;
  if (isBig) dealer.restockAt = env.clock.now() + NOTICE_MS;
  else if (dealer.restockAt === null) restock(dealer);
}

export function restockWhenReady(dealer: Dealer): void {
  const { restockAt, dealtIn, loading, env } = dealer;
  if (restockAt !== null && env.clock.now() >= restockAt && ![...dealtIn].some((id) => id in loading))
    restock(dealer);
}

function restock(dealer: Dealer): void {
  dealer.restockAt = null;
  dealer.change({ type: 'restock', stock: dealer.stock(true) });
}
