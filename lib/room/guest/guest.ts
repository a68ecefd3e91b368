import type { Clock } from '../../core/clock.ts';
import { hashOf } from '../../core/hash.ts';
import type { Library } from '../../decks/library.ts';
import { heldIn } from '../../game/claims.ts';
import { RANGES } from '../../game/rules.ts';
import type { Connection } from '../connection/connection.ts';
import { isLinked } from '../connection/state.ts';
import { type ConnectionStatus, statusOf } from '../connection/status.ts';
import { DeckFetch } from '../decks/deck-fetch.ts';
import { passFor } from '../doors.ts';
import type { Environment } from '../environment.ts';
import { isSameEvening, newEvening, SPENT_MS, withName } from '../group/evenings.ts';
import { Memory } from '../group/memory.ts';
import { History, LATEST_ROUNDS } from '../history/history.ts';
import { recordsIn, retold } from '../history/retelling.ts';
import type { JoinOptions } from '../join-options.ts';
import { headOf, partingOf } from '../lineage/lineage.ts';
import { isCutOff, type Request } from '../request.ts';
import { hostKey, isInMidGame, memberIn, type View } from '../view.ts';
import type { Peer } from '../wire/handshake.ts';
import { piecesOf } from '../wire/pieces.ts';
import type { Message, MessageOf } from '../wire/protocol.ts';
import { applyUpdate } from '../wire/update.ts';
import { Outbox } from './outbox.ts';
import { Rememberer } from './rememberer.ts';
import type { RoomEvent } from './room-event.ts';
import { SealKeeper } from './seal-keeper.ts';

interface GuestOptions {
  joinOptions: JoinOptions;
  connection: Connection;
  env: Environment;
  /** The one that the screens have too. */
  wallClock: Clock;
  changed(): void;
  onEvent(what: RoomEvent): void;
}

export type Greeting = Pick<MessageOf<'standing'>, 'as' | 'stint'>;
type ShownTable = Pick<
  MessageOf<'join'>,
  'hand' | 'heard' | 'last' | 'seal' | 'lacksDeck' | 'spent' | 'seeking'
>;

/** What a member knows of the room, kept from one host to the next. The host's own seat is a Guest too. */
export class Guest {
  view: View | undefined;
  /** The wall clock when the game's `time` was last heard. */
  viewAt: number;
  /** Whether a group's last evening ended for this member in mid-game. */
  leftUnfinished = false;
  readonly history: History;
  readonly memory: Memory;
  readonly fetch: DeckFetch;
  readonly seals: SealKeeper;
  readonly #options: GuestOptions;
  readonly #outbox: Outbox;
  readonly #rememberer: Rememberer;
  /** The wall clock when its table was last heard of. */
  #seenAt: number;

  constructor(options: GuestOptions) {
    const { joinOptions, env, wallClock, onEvent } = options;
    const { mode, view, decks, seal, seenAt, memory = [] } = joinOptions;
    this.#options = options;
    this.view = mode === 'join' || mode === 'open' ? undefined : view;
    this.viewAt = wallClock.now();
    this.#seenAt = seenAt ?? this.viewAt;
    this.history = new History(joinOptions);
    this.memory = new Memory(memory, wallClock);
    this.#rememberer = new Rememberer({
      memory: this.memory,
      history: this.history,
      decks,
      clock: env.clock,
      tell: this.tell,
    });
    this.seals = new SealKeeper(env.signer, seal);
    this.#outbox = new Outbox(onEvent);
    this.fetch = new DeckFetch({ decks, env, send: this.tell, changed: () => this.#noteChange() });
    if (view) this.fetch.follow(view.room.decks);
  }

  get code(): string {
    return this.view?.room.code ?? this.#options.joinOptions.code;
  }

  get library(): Library | undefined {
    const { decks } = this.#options.joinOptions;
    return this.view && decks.library(decks.enoughFor(this.view));
  }

  /** The last table that this browser saw, on this visit or an earlier one. */
  get table(): View | undefined {
    return this.view ?? this.#options.joinOptions.view;
  }

  /** A room in term 0 is still being opened. */
  get hasBeenIn(): boolean {
    return Boolean(this.view?.room.term);
  }

  get status(): ConnectionStatus {
    const { hasBeenIn, library } = this;
    return statusOf(this.#options.connection.state, { hasBeenIn, hasDecks: library !== undefined });
  }

  get pending(): Request[] {
    return this.#outbox.messages.map(({ request }) => request);
  }

  /** Sends now or not at all. */
  readonly tell = (message: Message): void => {
    const { state } = this.#options.connection;
    if (state.is === 'connected') state.link.send(message);
  };

  /** `round` is the one that the person was looking at. */
  ask(request: Request, round = this.view?.game?.round.id ?? 0): void {
    if (isCutOff(this.status, request) || this.#outbox.isFull) {
      this.#options.onEvent({ kind: 'refused', why: 'not-connected', request: request.type });
      return;
    }
    const id = hashOf(this.#options.env.secret()).slice(0, 8);
    const message: MessageOf<'ask'> = { t: 'ask', id, round, request };
    this.#outbox.put(message);
    this.tell(message);
    this.#options.changed();
  }

  /** Asks for whatever is missing from its History. */
  recall(briefly?: boolean): void {
    this.tell({ t: 'recall', briefly, known: this.history.known });
  }

  /** Nobody of the group is there, so this member begins an evening, or takes up a game that it has only just left. */
  open(): void {
    const { env, joinOptions } = this.#options;
    const { table, memory } = this;
    if (!table) return;
    const goesOn = isInMidGame(table) && !this.isSpent;
    const opener = { key: env.signer.key, profile: joinOptions.profile, memory, secret: env.secret() };
    if (!goesOn) this.#leaveEvening(table);
    this.view = goesOn ? table : newEvening(table, this.code, opener);
    this.#seenAt = this.#options.wallClock.now();
  }

  joinFor(host: Peer, greeting: Greeting, language: string | undefined): MessageOf<'join'> {
    const { env, connection, joinOptions } = this.#options;
    const { address } = connection.state.endpoint;
    const room = this.view?.room;
    const { name, avatar, watching } = (room && memberIn(room, room.you)) ?? joinOptions.profile;
    const pass = passFor(this.code, host.binding, env.signer.key);
    const me = { pass, name, avatar, address, phone: env.phone, watching, language };
    return { t: 'join', ...me, ...this.#showTable(greeting, host.version) };
  }

  /** False if no host should have said that. */
  hear(message: Message): boolean {
    const { connection, onEvent } = this.#options;
    switch (message.t) {
      case 'view':
        return this.#see(message);
      case 'piece':
        return this.fetch.take(message);
      case 'standing':
        return true;
      case 'nudge':
        onEvent({ kind: 'nudged', by: message.seat });
        return true;
      case 'knocking':
        return connection.apply({ type: 'knock', withTable: message.withTable });
      case 'want':
      case 'recall':
        this.#supply(message);
        return true;
      case 'done':
        this.#outbox.answer(message.id, message.refusal);
        break;
      case 'seal':
        if (this.view) this.seals.take({ ...message, key: message.key ?? hostKey(this.view.room) });
        break;
      case 'history':
        this.history.add(recordsIn(message));
        break;
      case 'prints':
      case 'remind':
      case 'memories':
        this.#rememberer.hear(message);
        break;
      case 'cheers':
        this.history.cheers = { round: message.round, counts: message.counts };
        break;
      case 'react':
        this.history.react(message.round, message.card, message.emoji);
        break;
      default:
        return false;
    }
    this.#noteChange();
    return true;
  }

  /** Whether its table is of a group's evening that is long over. */
  get isSpent(): boolean {
    return Boolean(this.table?.room.group) && this.#options.wallClock.now() - this.#seenAt > SPENT_MS;
  }

  /** A host is shown the whole table, unless that comes from its present stint. */
  #showTable({ as, stint }: Greeting, hostVersion: number): ShownTable {
    const { table } = this;
    const spent = this.isSpent || undefined;
    // Release 1 would take it for tonight's.
    if (spent && hostVersion === 1) return { hand: [], heard: 0 };
    const hand = table?.game ? heldIn(table.game).slice(0, RANGES.handSize[1]) : [];
    const heard = this.history.beyond().rounds.at(-1)?.id ?? 0;
    const shows = table && (as === 'gathering' || (stint && stint !== headOf(table.room.lineage).id));
    if (!shows) return { hand, heard };
    const lacksDeck = this.#options.joinOptions.decks.missing(table.room.decks).length > 0 || undefined;
    const seeking = Boolean(this.view?.room.group) || undefined;
    return { hand, heard, last: table, seal: this.seals.held, lacksDeck, spent, seeking };
  }

  /** A host may lack the decks or the rounds of the table that this member has brought. */
  #supply(message: MessageOf<'want' | 'recall'>): void {
    const { connection, joinOptions } = this.#options;
    const { state } = connection;
    if (!isLinked(state) || !this.table) return;
    const { decks, lineage } = this.table.room;
    const replies =
      message.t === 'want'
        ? piecesOf(joinOptions.decks.textAmong(decks, message.hash), message)
        : retold(this.history.beyond(message.known), headOf(lineage).id);
    for (const reply of replies) state.link.send(reply);
  }

  #see(update: MessageOf<'view'>): boolean {
    const { connection, wallClock, onEvent } = this.#options;
    const { state } = connection;
    const arriving = state.is !== 'connected';
    const told = applyUpdate(arriving ? undefined : this.view, update);
    if (!told || !isLinked(state)) return false;
    const before = this.table;
    const isNewTable = arriving || told.room.term !== before?.room.term;
    const isNewEvening = isNewTable && before && ((arriving && this.isSpent) || !isSameEvening(before, told));
    const view = withName(told, before, Boolean(isNewEvening));
    const hostBefore = (isNewEvening ? undefined : this.view?.room.host) ?? view.room.host;
    this.view = view;
    // A host that wakes after a week still hears its own table, until the membership ends.
    if (arriving || !this.isSpent) this.#seenAt = wallClock.now();
    if (isNewEvening) this.#leaveEvening(before);
    if (update.game?.time !== undefined) this.viewAt = wallClock.now();
    const missed = isNewTable && before && !isNewEvening ? this.#leave(before, view, arriving) : 0;
    this.fetch.follow(view.room.decks);
    if (arriving) {
      connection.apply({ type: 'admit' });
      this.fetch.resume(state.link.hostVersion);
      for (const message of this.#outbox.messages) this.tell(message);
    }
    if (state.link.hostVersion === 1)
      this.#rememberer.standIn(view.room, arriving ? undefined : before?.room);
    else if (isNewTable || update.room?.group) this.#rememberer.compareNotes(view.room);
    const seal = this.seals.see(view, arriving);
    if (seal) this.tell({ t: 'seal', of: seal.of, signature: seal.signature });
    // Rejoining stays cheap: a long absence is made up for when a game ends, or when History is opened.
    const isOver = view.game?.stage.phase === 'over';
    if (isNewTable && (isOver || (missed > 0 && missed <= LATEST_ROUNDS))) this.recall(true);
    else if (isOver && before?.game?.stage.phase !== 'over') this.recall();
    this.#noteChange();
    if (view.room.host !== hostBefore) onEvent({ kind: 'new-host' });
    return true;
  }

  /** Tells the person what going from one table to the other has cost them. Returns how many steps they missed. */
  #leave(old: View, view: View, arriving: boolean): number {
    const { onEvent } = this.#options;
    const parting = partingOf(old, view);
    const dropped = this.history.moveTo(view, parting);
    const rounds = dropped.map(({ number }) => number);
    if (parting.ours.steps > 0) this.#rememberer.forget(old, dropped);
    if (old.game && view.game) this.#outbox.dropMisplaced(old.game, view.game);
    if (parting.ours.steps > 0 || rounds.length > 0) onEvent({ kind: 'rounds-dropped', rounds });
    else if (!arriving) onEvent({ kind: 'caught-up' });
    // Only somebody who has lost their seat comes in under a newer number.
    else if (old.room.you < view.room.you) onEvent({ kind: 'seat-given-away' });
    return parting.theirs.steps;
  }

  /** What counts of it is in the group's memory. */
  #leaveEvening(old: View): void {
    this.history.clear();
    this.leftUnfinished = isInMidGame(old) && Boolean(old.room.group?.evening);
  }

  #noteChange(): void {
    if (this.view) {
      this.history.observe(this.view, this.library);
      this.#rememberer.observe(this.view);
    }
    this.#options.changed();
  }
}
