import type { DeckChoice } from '../decks/packs.ts';
import type { Cards } from '../game/faces.ts';
import type { CardId } from '../game/state.ts';
import type { Finding } from '../link/check.ts';
import type { PairingFault } from '../link/pairing.ts';
import type { Servers } from '../link/servers.ts';
import type { ConnectionStatus } from '../room/connection/status.ts';
import type { RoomEvent } from '../room/guest/room-event.ts';
import type { GameRecord, Reactions, RoundRecord } from '../room/history/records.ts';
import type { Profile } from '../room/join-options.ts';
import type { Request, RequestType } from '../room/request.ts';
import type { MemberId, View } from '../room/view.ts';
import type { Tag } from '../text/languages.ts';
import type { Remembered } from './remembered.ts';
import type { Written } from './written-cards.ts';

// What passes between the client and its views. Views hold no game state: they draw a Snapshot and send Commands.

export interface Pairing {
  side: 'host' | 'guest';
  stage: 'preparing' | 'waiting' | 'connecting' | 'done' | 'failed';
  /** The code to paste into the chat. */
  code: string;
  fault: PairingFault | null;
}

export function isUnderWay(pairing: Pairing | null): boolean {
  return pairing !== null && pairing.stage !== 'done' && pairing.stage !== 'failed';
}

export interface Snapshot extends Remembered {
  /** Null outside a room. */
  connection: ConnectionStatus | null;
  view: View | null;
  /** This browser's clock when the view's game time was true. */
  viewAt: number;
  /** The words on just those cards that the view names. */
  cards: Cards;
  written: Written;
  history: RoundRecord[];
  games: GameRecord[];
  reactions: Reactions;
  /** Whether a group's last evening ended for this member in mid-game. */
  leftUnfinished: boolean;
  /** Of the decks on their way here, from 0 to 1. */
  progress: number | null;
  /** Requests that the host has not answered yet. */
  pending: Request[];
  /** Requests that the host's release is too old to know. */
  hostLacks: RequestType[];
  /** The room's servers. Null if it uses no broker. */
  servers: Servers | null;
  /** The servers that this member's invite named, which may not be the ones that it uses. */
  invited: Servers | null;
  practice: boolean;
  /** False while the browser will not store the room. */
  saving: boolean;
  pairing: Pairing | null;
  check: { findings: Finding[]; done: boolean } | null;
}

export const NO_ROOM: Snapshot = {
  connection: null,
  view: null,
  viewAt: 0,
  cards: { red: {}, green: {} },
  written: { count: 0, yours: [], others: [] },
  history: [],
  games: [],
  reactions: {},
  standings: [],
  bestLoved: [],
  earlierEvenings: [],
  leftUnfinished: false,
  progress: null,
  pending: [],
  hostLacks: [],
  servers: null,
  invited: null,
  practice: false,
  saving: true,
  pairing: null,
  check: null,
};

export type RoomCommand =
  | { type: 'ask'; request: Request; round: number }
  | { type: 'chooseDecks'; decks: DeckChoice[] }
  | { type: 'keepDeck'; hash: string; name: string }
  | { type: 'react'; round: number; card: CardId; emoji: number }
  | { type: 'nudge'; seat: MemberId }
  | { type: 'recall' }
  | { type: 'continueAlone' }
  | { type: 'giveWay' }
  | { type: 'leave' };

export type Command =
  | RoomCommand
  /** `offline` uses no broker. `practice` is offline too, and starts at once against bots. */
  | { type: 'start'; profile: Profile; kind: 'online' | 'offline' | 'practice' }
  | { type: 'join'; profile: Profile; code: string; servers: Servers; invited?: Servers }
  /** `isEmpty`: it has just been looked for, and nobody answered. */
  | { type: 'reopen'; id: string; isEmpty?: boolean }
  | { type: 'askToPair' }
  | { type: 'acceptReply'; text: string }
  | { type: 'replyToPair'; profile: Profile; text: string }
  | { type: 'stopPairing' }
  /** From a big table, which makes the table's sounds itself while it is aloud. */
  | { type: 'aloud'; isAloud: boolean }
  /** For what the client says by itself, and tells the room. */
  | { type: 'language'; tag: Tag }
  | { type: 'check'; servers: Servers; code: string | null };

/** Something to tell the person once. */
export type News = RoomEvent | { kind: 'deck-kept' | 'deck-not-kept' | 'deck-unavailable' | 'decks-too-big' };

/** The first report on a port holds the whole snapshot. Later ones hold the parts that changed. */
export type Report = { changes: Partial<Snapshot> } | { news: News };
