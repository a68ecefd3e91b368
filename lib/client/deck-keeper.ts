import { cardKey, type Titled } from '../decks/card.ts';
import { idOf } from '../decks/library.ts';
import type { DeckChoice } from '../decks/packs.ts';
import { sideOf } from '../game/faces.ts';
import type { GameView } from '../game/view.ts';
import type { LoadedDecks } from '../room/decks/loaded-decks.ts';
import type { Guest } from '../room/guest/guest.ts';
import { choicesIn, type View, youHost } from '../room/view.ts';
import { fitsRoom } from '../room/wire/view-schema.ts';
import { OWN_DECK } from '../store/own-decks.ts';
import { onChange } from '../store/records.ts';
import { followStruck } from '../store/struck-cards.ts';
import { loadDecks } from './deck-cache.ts';
import type { News } from './snapshot.ts';

/** While this browser hosts, keeps the decks on the table in line with what the person edits and strikes. */
export class DeckKeeper {
  readonly #guest: Guest;
  readonly #decks: LoadedDecks;
  readonly #tell: (news: News) => void;
  readonly #stops: (() => void)[];
  #struck: Titled[] = [];
  /** What has changed since the decks were last chosen. */
  #isEdited = false;
  #isRestruck = false;
  /** The host's answer comes before the view that shows it. */
  readonly #askedFor = new Set<string>();

  constructor(guest: Guest, decks: LoadedDecks, tell: (news: News) => void) {
    this.#guest = guest;
    this.#decks = decks;
    this.#tell = tell;
    this.#stops = [
      onChange((key) => {
        this.#isEdited ||= key.startsWith(OWN_DECK);
        this.review();
      }),
      followStruck((struck) => {
        this.#isRestruck ||= struck.length + this.#struck.length > 0;
        this.#struck = struck;
        this.review();
      }),
    ];
  }

  stop(): void {
    for (const stop of this.#stops.splice(0)) stop();
  }

  async choose(choices: DeckChoice[]): Promise<void> {
    const decks = await loadDecks(this.#decks, choices, this.#guest.view?.room.decks);
    if (decks.length < choices.length) this.#tell({ kind: 'deck-unavailable' });
    if (fitsRoom(decks)) this.#guest.ask({ type: 'setDecks', decks });
    else this.#tell({ kind: 'decks-too-big' });
  }

  review(): void {
    const { view, status } = this.#guest;
    if (!view || !youHost(view.room) || status.is !== 'connected') return;
    if (view.game) this.#strikeNext(view, view.game);
    else this.#reload(choicesIn(view.room.decks));
  }

  /** Only in the lobby: a game keeps the decks that it was dealt from. */
  #reload(choices: DeckChoice[]): void {
    const isStale = this.#isRestruck || (this.#isEdited && choices.some(({ kind }) => kind === 'own'));
    this.#isEdited = false;
    this.#isRestruck = false;
    this.#askedFor.clear();
    if (isStale) void this.choose(choices);
  }

  /** One at a time, since an heir may have hundreds to strike. */
  #strikeNext(view: View, { rules, struck }: GameView): void {
    const { library, pending } = this.#guest;
    if (!library || pending.length > 0) return;
    const keyOf = ({ pile, title }: Titled): string => `${view.room.term} ${cardKey(pile, title)}`;
    const next = this.#struck.find((card) => {
      const id = idOf(library[card.pile], card.title);
      const isInPlay = id !== undefined && !struck[sideOf(rules, card.pile)].includes(id);
      return isInPlay && !this.#askedFor.has(keyOf(card));
    });
    if (!next) return;
    this.#askedFor.add(keyOf(next));
    this.#guest.ask({ type: 'strikeCard', ...next });
  }
}
