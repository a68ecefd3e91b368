import type { Pile } from '../../decks/card.ts';
import type { Library } from '../../decks/library.ts';
import type { Action } from '../../game/action.ts';
import type { Change } from '../../game/changes.ts';
import { act, change, timeAt } from '../../game/engine.ts';
import type { Stock } from '../../game/piles.ts';
import type { GameRefusal } from '../../game/refusal.ts';
import { seatOf } from '../../game/seats.ts';
import { viewFor } from '../../game/show.ts';
import { type Game, isDecided } from '../../game/state.ts';
import type { TableView } from '../../game/view.ts';
import type { LoadedDecks } from '../decks/loaded-decks.ts';
import type { Environment } from '../environment.ts';
import type { EntryOf } from '../group/entries.ts';
import { withStep } from '../lineage/lineage.ts';
import {
  type DeckRef,
  type Dispute,
  type DoorState,
  isAround,
  type Knock,
  type Member,
  type MemberId,
  memberWith,
  playersHere,
  type RoomRecord,
  type RoomView,
  type View,
} from '../view.ts';
import { MOST_BANS } from '../wire/view-schema.ts';
import { blanksAfter } from './blanks.ts';
import { countCards, isOurs, stockFrom } from './card-supply.ts';
import { heirsIn } from './heirs.ts';

export type OwnRoom = Pick<RoomView, 'you' | 'knocks' | 'dispute' | 'cutOff' | 'missedCall'>;

/**
 * The host's state, and the few moves that keep the room and the game in step. It knows nothing of links.
 * The fields of `room` are replaced and never changed in place, since views that were sent share them.
 */
export class Dealer {
  readonly room: RoomRecord;
  readonly decks: LoadedDecks;
  readonly env: Environment;
  game: Game | null = null;
  door: DoorState = 'opening';
  loading: RoomView['loading'] = {};
  starting = false;
  /** Those who were playing when the decks changed in this game, and the earliest that a big new one is dealt. */
  readonly dealtIn = new Set<MemberId>();
  restockAt: number | null = null;
  dispute: Dispute | null = null;
  cutOff = false;
  missedCall = false;
  /** The host's answers, by key: to those who knocked, and whether to adopt a table. */
  readonly admitted = new Map<string, boolean>();
  readonly choices = new Map<string, boolean>();
  /** In a named room, the people of all its evenings. */
  regulars: EntryOf<'person'>[] = [];
  /** Set when the host has asked somebody else to take over. */
  heir: Member | undefined;

  constructor(room: RoomRecord, decks: LoadedDecks, env: Environment) {
    this.room = room;
    this.decks = decks;
    this.env = env;
  }

  get library(): Library {
    return this.decks.library(this.room.decks) ?? { red: [], green: [] };
  }

  get supply(): Record<Pile, number> {
    return countCards(this.dealtFrom(this.room.decks));
  }

  /** The part of the room that every member sees alike. */
  get sharedRoom(): Omit<RoomView, keyof OwnRoom> {
    const { room, door, supply, loading, starting } = this;
    return { ...room, heirs: heirsIn(room, loading), door, supply, loading, starting };
  }

  get ownView(): View {
    return this.viewFor(this.room.host);
  }

  /** The cards of those of these decks that have not been dropped. */
  dealtFrom(decks: DeckRef[]): Library {
    return this.decks.library(decks.filter(({ dropped }) => !dropped)) ?? { red: [], green: [] };
  }

  ownRoom(you: MemberId, knocks: Knock[] = []): OwnRoom {
    const { room, dispute, cutOff, missedCall } = this;
    return you === room.host
      ? { you, knocks, dispute, cutOff, missedCall }
      : { you, knocks: [], dispute: null, cutOff: false, missedCall: false };
  }

  stock(inMidGame = false): Stock {
    const { room, decks, library, env } = this;
    const ours = room.decks.flatMap((ref) => {
      const deck = decks.deck(ref.hash);
      return deck && !ref.dropped && isOurs(ref, deck) ? deck : [];
    });
    return stockFrom(
      { library, dealt: this.dealtFrom(room.decks), ours, lastSeen: env.lastSeen },
      room.rules,
      inMidGame,
    );
  }

  memberWith(key: string): Member | undefined {
    return memberWith(this.room, key);
  }

  isRegular(key: string): boolean {
    return this.regulars.some(({ id }) => id === key) && !this.room.bans.includes(key);
  }

  /** Whether this key has been let in before, on this evening or another. */
  knows(key: string): boolean {
    return this.memberWith(key) !== undefined || this.isRegular(key);
  }

  amend(id: MemberId, patch: Partial<Member>): void {
    const { members } = this.room;
    const next = 1 + Math.max(0, ...members.map(({ departure = 0 }) => departure));
    this.room.members = members.map((old) => {
      if (old.id !== id) return old;
      const member = { ...old, ...patch };
      return { ...member, departure: isAround(member) ? undefined : isAround(old) ? next : old.departure };
    });
  }

  /** Somebody who is still getting the decks sits out, so that play is never stuck behind them. */
  isPlaying(member: Member): boolean {
    const hasCards = !(member.id in this.loading) || this.dealtIn.has(member.id);
    return isAround(member) && !member.watching && !member.resting && hasCards;
  }

  noteStep(): void {
    this.room.lineage = withStep(this.room.lineage, playersHere(this.room).length);
  }

  ban(key: string): void {
    const { room } = this;
    const member = this.memberWith(key);
    room.bans = [...new Set([...room.bans, key])].slice(-MOST_BANS);
    room.reported = room.reported.filter((other) => other !== key);
    if (member) this.remove(member.id);
  }

  pardon(key: string): void {
    const { room } = this;
    room.bans = room.bans.filter((other) => other !== key);
    room.pardons = [...room.pardons, key].slice(-MOST_BANS);
  }

  nextId(): MemberId {
    this.room.last = { ...this.room.last, member: this.room.last.member + 1 };
    return this.room.last.member;
  }

  /** Takes a member or a bot out of the room, and its seat out of the game. */
  remove(id: MemberId): void {
    const { [id]: _, ...tally } = this.room.tally;
    this.room.tally = tally;
    this.room.members = this.room.members.filter((member) => member.id !== id);
    this.room.bots = this.room.bots.filter((bot) => bot.id !== id);
    this.change({ type: 'remove', seat: id });
  }

  countWins(winners: MemberId[], games: 1 | -1): void {
    const { tally, removal } = this.room;
    const wins = winners
      .filter((id) => id !== removal?.who.id)
      .map((id) => [id, Math.max(0, (tally[id] ?? 0) + games)]);
    this.room.tally = { ...tally, ...Object.fromEntries(wins) };
    if (removal && winners.includes(removal.who.id))
      this.room.removal = { ...removal, gamesWon: Math.max(0, removal.gamesWon + games) };
  }

  /** What this member would see at this moment, but for who is knocking. */
  viewFor(you: MemberId): View {
    const { game, env } = this;
    return {
      room: { ...this.sharedRoom, ...this.ownRoom(you) },
      game: game && { ...viewFor(game, you), time: timeAt(game, env.clock.now()) },
    };
  }

  /** Takes up a game that has been rebuilt from this table, and may have moved on in the rebuilding. */
  resume(table: TableView, game: Game): void {
    this.#keep({ ...table, points: table.won.flat().length }, game);
  }

  act(seat: MemberId, action: Action): GameRefusal | undefined {
    return this.game ? this.#commit(act(this.game, seat, action, this.env.clock.now())) : 'not-now';
  }

  change(what: Change): GameRefusal | undefined {
    return this.game ? this.#commit(change(this.game, what, this.env.clock.now())) : 'not-now';
  }

  /** Tells the game who is there. Arrivals go first, so that a swap never leaves the table short. */
  seatEveryone(): void {
    const { members, bots } = this.room;
    const isSeated = (id: MemberId): boolean =>
      Boolean(this.game && seatOf(this.game, id)?.presence === 'present');
    if (!this.game) return;
    for (const { id } of bots) if (!isSeated(id)) this.change({ type: 'arrive', seat: id, bot: true });
    for (const member of members) {
      if (this.isPlaying(member) && !isSeated(member.id))
        this.change({ type: 'arrive', seat: member.id, bot: false });
    }
    for (const member of members) {
      if (!this.isPlaying(member) && isSeated(member.id)) this.change({ type: 'absent', seat: member.id });
    }
  }

  /** The card of somebody who has been removed is still judged. */
  #noteLastPoint(game: Game): void {
    const { removal } = this.room;
    const seat = removal && seatOf(game, removal.who.id);
    if (seat && seat.won.length > removal.won.length) this.room.removal = { ...removal, won: seat.won };
  }

  #commit(next: Game | GameRefusal): GameRefusal | undefined {
    if (typeof next === 'string') return next;
    if (this.game) this.#keep({ ...this.game, points: pointsIn(this.game) }, next);
    return undefined;
  }

  #keep(before: Pick<TableView | Game, 'stage' | 'round'> & { points: number }, game: Game): void {
    const { stage, round } = game;
    const ends = stage.phase === 'over' && before.stage.phase !== 'over';
    const decides = isDecided(stage) && !(isDecided(before.stage) && before.round.id === round.id);
    if (ends) this.countWins(stage.winners, 1);
    if (decides) this.#noteLastPoint(game);
    if (decides) this.room.blanks = blanksAfter(game, this.room, this.library);
    if (ends || decides || pointsIn(game) > before.points) this.noteStep();
    this.game = game;
  }
}

function pointsIn({ seats }: Game): number {
  return seats.reduce((sum, { won }) => sum + won.length, 0);
}
