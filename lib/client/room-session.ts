import { type Taste, tasteFrom } from '../bots/taste.ts';
import { systemClock } from '../core/clock.ts';
import { freshSecret } from '../core/hash.ts';
import { PILES } from '../decks/card.ts';
import type { DeckChoice } from '../decks/packs.ts';
import type { Cards } from '../game/faces.ts';
import { peerjsBroker } from '../link/peerjs-broker.ts';
import { Membership } from '../room/membership.ts';
import type { Signer } from '../room/signer.ts';
import type { Ticket } from '../room/ticket.ts';
import { choicesIn, youHost } from '../room/view.ts';
import { fitsRoom } from '../room/wire/view-schema.ts';
import { newDeckId, OWN_DECK, saveOwnDeck } from '../store/own-decks.ts';
import { onChange } from '../store/records.ts';
import type { SavedRoom } from '../store/saved-room.ts';
import type { SeenCards } from '../store/seen-cards.ts';
import { cardsInView } from './cards-in-view.ts';
import { deckShelf, fillBox, loadAsset } from './deck-shelf.ts';
import { RoomKeeper } from './room-keeper.ts';
import { type News, NO_ROOM, type RoomCommand, type Snapshot } from './snapshot.ts';

export interface SessionPlan extends Pick<SavedRoom, 'secret' | 'servers'> {
  ticket: Ticket;
  /** Leaves the room that is saved already where it is. */
  unsaved?: boolean;
  signer: Signer;
  seen: SeenCards;
  phone: boolean;
  changed(): void;
  tell(news: News): void;
}

/** A membership in the real world: PeerJS for its broker, IndexedDB for its memory. */
export class RoomSession {
  readonly membership: Membership;
  readonly keeper: RoomKeeper;
  readonly #plan: SessionPlan;
  #cards: Cards = NO_ROOM.cards;
  #taste: Taste = tasteFrom(undefined);
  #tasteAskedFor = false;
  #decksEdited = false;
  readonly #stopWatchingDecks = onChange((key) => {
    this.#decksEdited ||= key.startsWith(OWN_DECK);
    this.#refreshDecks();
  });

  constructor(plan: SessionPlan) {
    const { ticket, secret, servers, signer, seen, phone, changed, tell } = plan;
    this.#plan = plan;
    this.membership = new Membership(
      ticket,
      {
        clock: systemClock,
        broker: servers && peerjsBroker(servers),
        signer,
        secret: freshSecret,
        shelf: deckShelf(),
        lastSeen: seen.lastSeen,
        taste: (red, green) => this.#taste(red, green),
        phone,
      },
      { changed: () => this.#noteChange(), happened: tell },
    );
    this.keeper = new RoomKeeper(this.membership, plan.unsaved ? null : { secret, servers }, seen, changed);
  }

  get snapshot(): Omit<Snapshot, 'pairing' | 'check'> {
    const { footing, guest } = this.membership;
    return {
      footing,
      // A room in term 0 is still being opened.
      view: guest.view?.room.term ? guest.view : null,
      viewAt: guest.viewAt,
      cards: this.#cards,
      history: guest.chronicle.rounds,
      reactions: guest.chronicle.reactions,
      progress: guest.fetch.progress,
      pending: guest.pending,
      servers: this.#plan.servers,
      saving: this.keeper.saving,
    };
  }

  async obey(command: RoomCommand): Promise<void> {
    const { membership } = this;
    switch (command.type) {
      case 'ask':
        return membership.guest.ask(command.request, command.round);
      case 'chooseDecks':
        return this.#chooseDecks(command.decks);
      case 'keepDeck': {
        const deck = this.#plan.ticket.decks.deck(command.hash);
        const kept = deck && (await saveOwnDeck(newDeckId(), { ...deck, name: command.name }));
        return this.#plan.tell({ kind: kept ? 'deck-kept' : 'deck-not-kept' });
      }
      case 'react':
        return membership.guest.tell({
          t: 'react',
          round: command.round,
          card: command.card,
          emoji: command.emoji,
        });
      case 'nudge':
        return membership.guest.tell({ t: 'nudge', seat: command.seat });
      case 'recall':
        return membership.guest.tell({ t: 'recall' });
      case 'continueAlone':
        return membership.continueAlone();
      case 'leave':
        return membership.leave();
    }
  }

  async #chooseDecks(choices: DeckChoice[]): Promise<void> {
    const { ticket, tell } = this.#plan;
    const { guest } = this.membership;
    const onTable = guest.view?.room.decks ?? [];
    const decks = await fillBox(ticket.decks, choices, onTable);
    if (decks.length < choices.length) tell({ kind: 'deck-unavailable' });
    if (fitsRoom(decks)) guest.ask({ type: 'setDecks', decks });
    else tell({ kind: 'decks-too-big' });
  }

  /** Edits to the host's own decks reach the table in the lobby: a game keeps the cards that it was dealt from. */
  #refreshDecks(): void {
    const { view } = this.membership.guest;
    if (!this.#decksEdited || !view || view.game || !youHost(view.room)) return;
    this.#decksEdited = false;
    const choices = choicesIn(view.room.decks);
    if (choices.some(({ kind }) => kind === 'own')) void this.#chooseDecks(choices);
  }

  #noteChange(): void {
    const { footing, guest } = this.membership;
    const { view, library } = guest;
    const before = this.#cards;
    this.#cards = cardsInView(view?.game, library);
    for (const pile of PILES) {
      for (const [id, card] of Object.entries(this.#cards[pile])) {
        if (card && !(id in before[pile])) this.#plan.seen.note(pile, card.title);
      }
    }
    if (view?.room.bots.length && youHost(view.room)) void this.#loadTaste();
    if (footing.is === 'ended') this.#stopWatchingDecks();
    else this.#refreshDecks();
    this.keeper.noteChange();
    this.#plan.changed();
  }

  async #loadTaste(): Promise<void> {
    if (this.#tasteAskedFor) return;
    this.#tasteAskedFor = true;
    this.#taste = tasteFrom(await loadAsset('tastes.json'));
  }
}
