import * as v from 'valibot';
import { hashOf } from '../core/hash.ts';
import { type Servers, serversSchema } from '../link/servers.ts';
import { type Entry, entrySchema } from '../room/group/entries.ts';
import type { SavedHistory } from '../room/history/history.ts';
import type { Seal } from '../room/lineage/seal.ts';
import type { View } from '../room/view.ts';
import { cheers, gameRecord, roundRecord } from '../room/wire/history-schema.ts';
import { game } from '../room/wire/v1/game.ts';
import { room, roundRecord as roundRecord1 } from '../room/wire/v1/room.ts';
import { key, list } from '../room/wire/v1/values.ts';
import { hex, seal, viewSchema } from '../room/wire/view-schema.ts';
import { type Format, nextVersion } from './format.ts';

/** What holds for the whole of a stay in a room. */
export interface Particulars {
  /** This member's private key, which is what makes it the same room under another code. */
  secret: string;
  /** Null in a room that uses no broker. */
  servers: Servers | null;
  /** The servers that this member's invite named, if it named any. */
  invited: Servers | null;
  practice: boolean;
  /** Counts this browser's stays in the room. */
  stay: number;
}

/** All that a member needs to come back, or to rebuild the room. A host saves no more than a guest does. */
export interface SavedRoom extends Particulars, SavedHistory {
  view: View;
  seal?: Seal;
  /** Only in a room with a name. */
  memory?: Entry[];
}

/** Names a room without giving its key away. */
export function roomId(secret: string): string {
  return hashOf('room', secret);
}

const iceServer1 = v.object({
  urls: list(v.string(), 6),
  username: v.optional(v.string()),
  credential: v.optional(v.string()),
});
const schema1 = v.object({
  secret: key,
  servers: v.nullable(v.object({ broker: v.string(), ice: list(iceServer1, 4), relayOnly: v.boolean() })),
  view: v.object({ room, game: v.nullable(game) }),
  history: v.array(roundRecord1),
});

const schema: v.GenericSchema<unknown, SavedRoom> = v.object({
  secret: hex(64),
  servers: v.nullable(serversSchema),
  invited: v.nullable(serversSchema),
  practice: v.boolean(),
  stay: v.number(),
  view: viewSchema,
  seal: v.optional(seal),
  memory: v.optional(v.array(entrySchema)),
  history: v.array(roundRecord),
  games: v.optional(v.array(gameRecord), []),
  cheers: v.optional(cheers, { round: 0, counts: {} }),
});

export const savedRoomFormat: Format<SavedRoom> = nextVersion(
  { version: 1, schema: schema1 },
  schema,
  // Today's schema fills in whatever a view or a round has gained since.
  (old) => v.parse(schema, { ...old, invited: null, practice: false, stay: 0 }),
);
