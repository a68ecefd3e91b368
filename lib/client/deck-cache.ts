import { type Deck, without } from '../decks/card.ts';
import { deckText, parseDeck } from '../decks/deck.ts';
import { type DeckChoice, isPack } from '../decks/packs.ts';
import { loadAsset } from '../platform/assets.ts';
import { LoadedDecks } from '../room/decks/loaded-decks.ts';
import type { DeckCache } from '../room/environment.ts';
import type { DeckRef } from '../room/view.ts';
import { loadOwnDeck } from '../store/own-decks.ts';
import { loadRoomDeck, saveRoomDeck } from '../store/room-decks.ts';
import { loadStruck } from '../store/struck-cards.ts';

export async function loadDeck({ kind, id }: DeckChoice): Promise<Deck | undefined> {
  if (kind === 'own') return loadOwnDeck(id);
  return isPack(id) ? parseDeck(await loadAsset(`packs/${id}.json`)) : undefined;
}

/**
 * Loads the chosen decks without their struck cards, leaving out any that cannot be had. One that is only `onTable`,
 * because an earlier host brought it, stays as it is.
 */
export async function loadDecks(
  loaded: LoadedDecks,
  choices: DeckChoice[],
  onTable: DeckRef[] = [],
): Promise<DeckRef[]> {
  const [struck, decks] = await Promise.all([loadStruck(), Promise.all(choices.map(loadDeck))]);
  return choices.flatMap((choice, index) => {
    const deck = decks[index];
    return deck
      ? loaded.put(without(deck, struck), choice)
      : onTable.filter(({ source }) => source.kind === choice.kind && source.id === choice.id);
  });
}

/** Those of a kept room's decks that are stored, so that its cards have their words from the first frame. */
export async function loadKeptDecks(refs: DeckRef[]): Promise<LoadedDecks> {
  const decks = new LoadedDecks();
  await Promise.all(refs.map(async ({ hash }) => decks.putText(hash, (await loadRoomDeck(hash)) ?? '')));
  return decks;
}

/** A guest looks among its kept rooms' decks and its own packs before it asks the host. */
export function deckCache(): DeckCache {
  return {
    async find({ hash, source: { kind, id } }) {
      const saved = await loadRoomDeck(hash);
      const pack = saved === undefined && kind === 'pack' ? await loadDeck({ kind, id }) : undefined;
      return pack ? deckText(pack) : saved;
    },
    keep: (hash, text) => void saveRoomDeck(hash, text),
  };
}
