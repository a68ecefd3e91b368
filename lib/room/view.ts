import type { Pile, Titled } from '../decks/card.ts';
import type { DeckChoice } from '../decks/packs.ts';
import type { Rules } from '../game/rules.ts';
import type { CardId, SeatId } from '../game/state.ts';
import type { GameView } from '../game/view.ts';
import type { Group } from './group/group.ts';
import type { Lineage } from './lineage/lineage.ts';
import type { Scoresheet } from './lineage/scoresheet.ts';

/** A browser goes back by itself this long after it last saw its room. After that it offers to reopen it. */
export const REJOIN_MS = 30 * 60_000;

/** Members and bots are numbered together, and a seat has the number of whoever sits in it. */
export type MemberId = SeatId;
export const FOUNDER: MemberId = 1;

/** `away`: silent, but the round still waits. `gone`: silent for too long. `left`: said goodbye. */
export type Status = 'here' | 'away' | 'gone' | 'left';

export interface Member {
  id: MemberId;
  /** A member is this key, never a name. */
  key: string;
  name: string;
  avatar: number;
  /** Its own id at the broker and the relay, or null if it came without one. */
  address: string | null;
  phone: boolean;
  /** The tag of the language that they read. Missing for English, and while release 1 hosts. */
  language?: string;
  /** Whether its link to the host goes through the relay. */
  relayed?: boolean;
  /** Whether it could take calls at the room's relay. */
  canRelay?: boolean;
  /** Whether it runs release 1, which cannot read every rule. */
  release1?: boolean;
  /** Whether it came after the game had left the lobby, and so may be somebody who has lost their seat. */
  latecomer?: boolean;
  status: Status;
  watching: boolean;
  /** "Be right back". */
  resting: boolean;
  /** Of those who are not around, the lowest went first. */
  departure?: number;
}

export interface Bot {
  id: MemberId;
  /** Picks its name. */
  persona: number;
}

export interface DeckRef {
  hash: string;
  name: string;
  /** The length of its text, for showing progress. */
  size: number;
  /** Where the host got it: a built-in pack, one of its own decks, or the cards written in this room. */
  source: { kind: 'pack' | 'own' | 'room'; id: string };
  /** In a game a card's id must not move, so a deck is only ever `added` at the end, or `dropped` and no longer dealt. */
  added?: boolean;
  dropped?: boolean;
}

export interface Policy {
  locked: boolean;
  /** Whether guests may write cards for the room. */
  openDeck: boolean;
  /** Whether each player's name is a red card. */
  nameCards?: boolean;
  firstJudge: MemberId | null;
  /** Judges every round, as a teacher or a stream's host would. */
  fixedJudge?: MemberId | null;
}

/** What it takes to undo a removal. */
export interface Removal {
  who: Member | Bot;
  /** Their points, and the number of that game. */
  won: CardId[];
  match: number;
  gamesWon: number;
}

/** Somebody at the door whom the host has to let in. */
export interface Knock {
  key: string;
  name: string;
}

/** A table that is further on than the host's, by one member's word. That member waits at the door. */
export interface Dispute extends Knock {
  /** Whether its latest step was made alone. */
  alone: boolean;
  scoresheet: Scoresheet | null;
}

/** What outlives a host: every member holds all of it, and an heir starts from it. */
export interface RoomRecord {
  code: string;
  /** Rises with each new host. */
  term: number;
  host: MemberId;
  /** Rises with each change in a term. With `term`, it says which of two views is newer. */
  rev: number;
  members: Member[];
  bots: Bot[];
  /** Keys of those who were removed. */
  bans: string[];
  /** Keys that one member says were removed at another table. The host has yet to agree. */
  reported: string[];
  /** The latest removal, until it is undone. */
  removal: Removal | null;
  /** A key for each time that its removal was undone, since a table that missed that still has it among its bans. */
  pardons: string[];
  /** Null until the room is given a name. */
  group: Group | null;
  policy: Policy;
  /** The relay at which the host takes calls, or null. Missing while release 1 hosts. */
  relay?: string | null;
  rules: Rules;
  decks: DeckRef[];
  /** Who wrote the room's own cards, by `markOf` each. */
  authors: Record<string, MemberId>;
  /** What has been written on blanks. It joins the room's cards in the lobby. */
  blanks: Titled[];
  /** Games won this evening, by seat. */
  tally: Record<MemberId, number>;
  /** The highest numbers used so far. */
  last: { member: MemberId; match: number; round: number };
  lineage: Lineage;
}

/** Whether newcomers can find the room by its code. `none`: this room uses no server. */
export type DoorState = 'opening' | 'slow' | 'open' | 'down' | 'none';

export interface RoomView extends RoomRecord {
  you: MemberId;
  /** The order of succession, the host first. These are also the ones who count towards a majority. */
  heirs: MemberId[];
  door: DoorState;
  /** How many different cards the decks hold. */
  supply: Record<Pile, number>;
  /** Those who are still getting the decks, and how many tenths they have. */
  loading: Record<MemberId, number>;
  /** The host has pressed Start, and the game waits for those. */
  starting: boolean;
  /** Empty for all but the host. */
  knocks: Knock[];
  /** Only for the host. */
  dispute: Dispute | null;
  /** Only for the host: everybody fell silent at once, so the fault is probably at this end. */
  cutOff: boolean;
  /** Only for the host of a room with no relay: somebody has called, and no path to them opened. */
  missedCall: boolean;
}

/** All that one member knows. `game` is null in the lobby. */
export interface View {
  room: RoomView;
  game: GameView | null;
}

export function memberIn(room: Pick<RoomRecord, 'members'>, id: MemberId | null): Member | undefined {
  return room.members.find((member) => member.id === id);
}

export function isInMidGame({ game }: View): boolean {
  return game !== null && game.stage.phase !== 'over';
}

/** That of the game on the table, or in the lobby that of the last. */
export function matchNumberOf({
  room,
  game,
}: {
  room: RoomRecord;
  game: Pick<GameView, 'match'> | null;
}): number {
  return game?.match.number ?? room.last.match;
}

export function hostKey(room: RoomRecord): string {
  return memberIn(room, room.host)?.key ?? '';
}

export function youHost({ host, you }: Pick<RoomView, 'host' | 'you'>): boolean {
  return host === you;
}

/** Any player may pause the game or move it on, and so may a host who only watches. */
export function youSetThePace(room: Pick<RoomView, 'you' | 'host' | 'members'>): boolean {
  return youHost(room) || !memberIn(room, room.you)?.watching;
}

/** Any player may bring bots to a game that has run short: the host may be the one who wandered off. */
export function mayMendTable({ room, game }: View): boolean {
  return game ? youSetThePace(room) : youHost(room);
}

/** The decks that a host chose, as opposed to the room's own cards. */
export function choicesIn(decks: DeckRef[]): DeckChoice[] {
  return decks.flatMap(({ source: { kind, id }, dropped }) =>
    kind === 'room' || dropped ? [] : [{ kind, id }],
  );
}

export function isRoomDeck({ source }: DeckRef): boolean {
  return source.kind === 'room';
}

export function isAround({ status }: Member): boolean {
  return status === 'here' || status === 'away';
}

/** The people who are connected, and not just watching. */
export function playersHere({ members }: Pick<RoomRecord, 'members'>): Member[] {
  return members.filter(({ status, watching }) => status === 'here' && !watching);
}

/** Who would be dealt in if the game began now, in the order in which they came. */
export function lineUp({ members, bots }: Pick<RoomRecord, 'members' | 'bots'>): (Member | Bot)[] {
  const people = members.filter((member) => isAround(member) && !member.watching);
  return [...people, ...bots].sort((a, b) => a.id - b.id);
}

export function memberWith(room: Pick<RoomRecord, 'members'>, key: string): Member | undefined {
  return room.members.find((member) => member.key === key);
}

export function dependsOnRelay({ members }: Pick<RoomRecord, 'members'>): boolean {
  return members.some((member) => member.relayed && isAround(member));
}

/** Somebody who is only away may be back. */
export function hasRelease1({ members }: Pick<RoomRecord, 'members'>): boolean {
  return members.some(({ release1, status }) => release1 && status !== 'left');
}

/** Whether a card's id means the same at both tables: they have the same decks, but for those added in mid-game. */
export function hasSameIds(one: Pick<RoomRecord, 'decks'>, other: Pick<RoomRecord, 'decks'>): boolean {
  const agrees = (decks: DeckRef[], others: DeckRef[]): boolean =>
    decks.every(({ hash, added }, at) => (others[at] ? others[at].hash === hash : added));
  return agrees(one.decks, other.decks) && agrees(other.decks, one.decks);
}
