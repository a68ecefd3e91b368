import { type Card, cardCount, type Deck, type Pile, pilesFor } from '../../decks/card.ts';
import { distinctCount, distinctIds, idOf, type Library } from '../../decks/library.ts';
import type { Stock, Supply } from '../../game/piles.ts';
import type { Rules } from '../../game/rules.ts';
import type { CardId, Side } from '../../game/state.ts';
import type { Environment } from '../environment.ts';
import type { DeckRef } from '../view.ts';

/** An own deck of up to this many cards is somebody's jokes. A bigger one is a pack like any other. */
const SMALL_DECK = 100;
/** Of our cards that have been met before, only so many come early, or a room with hundreds would deal nothing else. */
const ENCORES: Record<Side, number> = { answers: 12, prompts: 3 };

interface CardSources {
  library: Library;
  /** The cards of those decks that are still dealt, which as a rule is all of them. */
  dealt: Library;
  /** Those of the library's decks that are dealt early. */
  ours: Deck[];
  lastSeen: Environment['lastSeen'];
}

export function countCards({ red, green }: Library): Record<Pile, number> {
  return { red: distinctCount(red), green: distinctCount(green) };
}

export function isOurs({ source }: DeckRef, deck: Deck): boolean {
  return source.kind === 'room' || (source.kind === 'own' && cardCount(deck) <= SMALL_DECK);
}

/** `inMidGame`: whatever of ours has been met was probably met in this very game, so it gets no encore. */
export function stockFrom(
  { library, dealt, ours, lastSeen }: CardSources,
  rules: Rules,
  inMidGame: boolean,
): Stock {
  const piles = pilesFor(rules);

  /** The cards never seen, and the others with the longest ago first. */
  function byAge(pile: Pile, ids: CardId[]): [fresh: CardId[], met: CardId[]] {
    const aged = ids
      .map((id) => ({ id, seen: lastSeen(pile, library[pile][id]?.title ?? '') }))
      .sort((a, b) => a.seen - b.seen);
    const [sorted, fresh] = [aged.map(({ id }) => id), aged.filter(({ seen }) => seen === 0).length];
    return [sorted.slice(0, fresh), sorted.slice(fresh)];
  }

  function ids(pile: Pile, areDealt: boolean): CardId[] {
    const isDealt = (id: CardId): boolean =>
      dealt === library || idOf(dealt[pile], library[pile][id]?.title ?? '') !== undefined;
    return distinctIds(library[pile]).filter((id) => isDealt(id) === areDealt);
  }

  function everything(pile: Pile): Supply {
    const [fresh, met] = byAge(pile, ids(pile, true));
    return [fresh, met.slice(0, met.length / 2), met.slice(met.length / 2)];
  }

  function early(side: Side): Supply {
    const pile = piles[side];
    const toId = ({ title }: Card): CardId | [] => idOf(library[pile], title) ?? [];
    const [fresh, met] = byAge(pile, [...new Set(ours.flatMap((deck) => deck[pile].flatMap(toId)))]);
    return [fresh, inMidGame ? [] : met.slice(0, ENCORES[side])];
  }

  return {
    answers: everything(piles.answers),
    prompts: everything(piles.prompts),
    ours: { answers: early('answers'), prompts: early('prompts') },
    dropped: { answers: ids(piles.answers, false), prompts: ids(piles.prompts, false) },
  };
}
