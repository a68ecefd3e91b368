import { hashOf } from '../../core/hash.ts';
import { jsonIn } from '../../core/json.ts';
import { asBuiltIn, type Deck, pilesFor } from '../../decks/card.ts';
import { deckText, parseDeck } from '../../decks/deck.ts';
import { type Library, libraryOf } from '../../decks/library.ts';
import { type GameView, tableOf } from '../../game/view.ts';
import { type DeckRef, isRoomDeck, type View } from '../view.ts';
import { withSomethingToDeal } from './deck-changes.ts';

/** All of a table's decks, and those still dealt, are asked for by turns. */
const LIBRARIES_KEPT = 4;

/** The decks that this member holds, by hash. Its host side and its guest side share them. */
export class LoadedDecks {
  readonly #held = new Map<string, { deck: Deck; text: string }>();
  /** The cards written in the lobby as they last were here, while a newer set is on its way. */
  superseded: DeckRef | undefined;
  readonly #laidOut = new Map<string, Library>();

  put(deck: Deck, source: DeckRef['source']): DeckRef {
    const text = deckText(deck);
    const hash = hashOf(text);
    this.#held.set(hash, { deck, text });
    return { hash, name: deck.name, size: text.length, source };
  }

  /** Takes the text only if it is the deck that the hash names. */
  putText(hash: string, text: string): boolean {
    const deck = hashOf(text) === hash ? parseDeck(jsonIn(text)) : undefined;
    if (deck) this.#held.set(hash, { deck, text });
    return deck !== undefined;
  }

  deck(hash: string): Deck | undefined {
    return this.#held.get(hash)?.deck;
  }

  text(hash: string): string | undefined {
    return this.#held.get(hash)?.text;
  }

  /** Empty unless it is one of these, so that nobody is sent a deck that is not on the table. */
  textAmong(refs: DeckRef[], hash: string): string {
    return (refs.some((ref) => ref.hash === hash) && this.text(hash)) || '';
  }

  missing(refs: DeckRef[]): DeckRef[] {
    return refs.filter(({ hash }) => !this.#held.has(hash));
  }

  /** The same object for as long as the decks are the same. Nothing while one is missing. */
  library(refs: DeckRef[]): Library | undefined {
    const key = refs.map(({ hash, source }) => source.kind + hash).join();
    const known = this.#laidOut.get(key);
    if (known || this.missing(refs).length > 0) return known;
    const library = libraryOf(refs.flatMap((ref) => this.#asDealt(ref) ?? []));
    if (this.#laidOut.size >= LIBRARIES_KEPT) this.#laidOut.clear();
    this.#laidOut.set(key, library);
    return library;
  }

  #asDealt({ hash, source }: DeckRef): Deck | undefined {
    const deck = this.deck(hash);
    return deck && source.kind === 'pack' ? asBuiltIn(deck) : deck;
  }

  /** A table's decks. One that was added in mid-game, and is not here yet, is left off unless one of its cards is on show. */
  enoughFor({ room: { decks }, game }: View): DeckRef[] {
    const [missing] = this.missing(decks);
    const held = missing?.added && decks.slice(0, decks.indexOf(missing));
    const library = held && this.library(held);
    return game && held && library && isWithin(library, game) ? withSomethingToDeal(held) : decks;
  }

  /** Lets go of decks that have left the table. What people wrote stays until it has been replaced. */
  release(gone: DeckRef[], table: DeckRef[]): void {
    const old = [...gone, ...(this.superseded ? [this.superseded] : [])];
    const awaitsWritten = this.missing(table).some(isRoomDeck);
    this.superseded = old.find((ref) => awaitsWritten && isRoomDeck(ref) && this.#held.has(ref.hash));
    for (const ref of old) {
      if (ref === this.superseded || table.some(({ hash }) => hash === ref.hash)) continue;
      this.#held.delete(ref.hash);
      this.#laidOut.clear();
    }
  }
}

function isWithin(library: Library, { rules, won, round, stage }: GameView): boolean {
  const { answers, prompts } = pilesFor(rules);
  return (
    [...won.flat(), ...round.prompts].every((card) => card < library[prompts].length) &&
    tableOf(stage).every((shown) => !shown || shown.card < library[answers].length)
  );
}
