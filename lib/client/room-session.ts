import { type Taste, tasteFrom } from '../bots/taste.ts';
import { systemClock } from '../core/clock.ts';
import { freshSecret } from '../core/hash.ts';
import { PILES } from '../decks/card.ts';
import type { Cards } from '../game/faces.ts';
import { peerjsTransport } from '../link/peerjs-transport.ts';
import { relayAccess } from '../link/relay/access.ts';
import { barToBroker, isInsecureHere, type Servers } from '../link/servers.ts';
import type { Transport } from '../link/transport.ts';
import { loadAsset } from '../platform/assets.ts';
import type { JoinOptions } from '../room/join-options.ts';
import { Membership } from '../room/membership.ts';
import type { Signer } from '../room/signer.ts';
import { choicesIn, youHost } from '../room/view.ts';
import { newDeckId, saveOwnDeck } from '../store/own-decks.ts';
import type { Particulars } from '../store/saved-room.ts';
import type { SeenCards } from '../store/seen-cards.ts';
import { DEFAULT_SETTINGS } from '../store/settings.ts';
import { cardsInView } from './cards-in-view.ts';
import { deckCache } from './deck-cache.ts';
import { DeckKeeper } from './deck-keeper.ts';
import { Recollection } from './remembered.ts';
import { RoomSaver } from './room-saver.ts';
import { type News, NO_ROOM, type RoomCommand, type Snapshot } from './snapshot.ts';
import { traceRecorder } from './trace.ts';
import { WrittenCards } from './written-cards.ts';

export interface SessionOptions {
  joinOptions: JoinOptions;
  /** What is saved beside the table. */
  particulars: Particulars;
  /** Those of this stay. Null after a pairing, even in a room that has some. */
  servers: Servers | null;
  signer: Signer;
  seen: SeenCards;
  phone: boolean;
  pairing: Transport;
  changed(): void;
  tell(news: News): void;
}

/** A membership in the real world: PeerJS for its broker, MQTT for its relay, IndexedDB for its memory. */
export class RoomSession {
  readonly membership: Membership;
  readonly saver: RoomSaver;
  readonly #options: SessionOptions;
  readonly #deckKeeper: DeckKeeper;
  readonly #written = new WrittenCards();
  readonly #recollection = new Recollection();
  #cards: Cards = NO_ROOM.cards;
  #taste: Taste = tasteFrom(undefined);
  #tasteAskedFor = false;
  #mayLackDecks: boolean;

  constructor(options: SessionOptions) {
    const { joinOptions, particulars, servers, signer, seen, phone, pairing, changed, tell } = options;
    this.#options = options;
    this.#mayLackDecks = joinOptions.mode === 'open';
    this.membership = new Membership(
      joinOptions,
      {
        clock: systemClock,
        broker: servers && !barToBroker(servers) ? peerjsTransport(servers) : null,
        relay:
          servers && relayAccess(servers.relay && !isInsecureHere(servers.relay) ? servers.relay : undefined),
        pairing,
        signer,
        secret: freshSecret,
        chance: Math.random,
        deckCache: deckCache(),
        lastSeen: seen.lastSeen,
        taste: (red, green) => this.#taste(red, green),
        phone,
        trace: traceRecorder(),
      },
      { changed: () => this.#noteChange(), onEvent: tell },
    );
    this.#deckKeeper = new DeckKeeper(this.membership.guest, joinOptions.decks, tell);
    this.saver = new RoomSaver(this.membership, particulars, seen, changed);
  }

  get snapshot(): Omit<Snapshot, 'pairing' | 'check'> {
    const { connection, guest, hostLacks } = this.membership;
    const { servers, particulars, joinOptions } = this.#options;
    return {
      connection,
      view: (guest.hasBeenIn && guest.view) || null,
      viewAt: guest.viewAt,
      cards: this.#cards,
      written: this.#written.in(guest.view?.room, joinOptions.decks),
      history: guest.history.rounds,
      games: guest.history.games,
      reactions: guest.history.cheers.counts,
      ...this.#recollection.of(guest.memory.entries, guest.view?.room),
      leftUnfinished: guest.leftUnfinished,
      progress: guest.library ? null : guest.fetch.progress,
      pending: guest.pending,
      hostLacks,
      servers,
      invited: particulars.invited,
      practice: particulars.practice,
      saving: this.saver.saving,
    };
  }

  async obey(command: RoomCommand): Promise<void> {
    const { membership } = this;
    switch (command.type) {
      case 'ask':
        return membership.guest.ask(command.request, command.round);
      case 'chooseDecks':
        return this.#deckKeeper.choose(command.decks);
      case 'keepDeck': {
        const deck = this.#options.joinOptions.decks.deck(command.hash);
        const kept = deck && (await saveOwnDeck(newDeckId(), { ...deck, name: command.name }));
        return this.#options.tell({ kind: kept ? 'deck-kept' : 'deck-not-kept' });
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
        return membership.guest.recall();
      case 'continueAlone':
        this.#mayLackDecks = !membership.guest.library;
        return membership.continueAlone();
      case 'giveWay':
        return membership.giveWay();
      case 'leave':
        return membership.leave();
    }
  }

  /** Somebody who took over without any of the room's decks starts from the usual ones. */
  #restock(): void {
    const { view } = this.membership.guest;
    if (!this.#mayLackDecks || !view || this.membership.connection.is !== 'connected') return;
    this.#mayLackDecks = false;
    if (youHost(view.room) && choicesIn(view.room.decks).length === 0)
      void this.#deckKeeper.choose(DEFAULT_SETTINGS.decks);
  }

  #noteChange(): void {
    const { connection, guest } = this.membership;
    const { view, library } = guest;
    const before = this.#cards;
    this.#cards = cardsInView(view?.game, library);
    for (const pile of PILES) {
      for (const [id, card] of Object.entries(this.#cards[pile])) {
        if (card && !(id in before[pile])) this.#options.seen.note(pile, card.title);
      }
    }
    if (view?.room.bots.length && youHost(view.room)) void this.#loadTaste();
    if (connection.is === 'ended') this.#deckKeeper.stop();
    else this.#deckKeeper.review();
    this.#restock();
    this.saver.noteChange();
    this.#options.changed();
  }

  async #loadTaste(): Promise<void> {
    if (this.#tasteAskedFor) return;
    this.#tasteAskedFor = true;
    const [tastes, words] = await Promise.all([loadAsset('tastes.json'), loadAsset('common-words.json')]);
    this.#taste = tasteFrom(tastes, words);
  }
}
