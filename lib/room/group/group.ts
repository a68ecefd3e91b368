import * as v from 'valibot';
import { LIMITS } from '../../core/limits.ts';
import { count, lineSchema } from '../../core/schema.ts';

export const groupName = lineSchema(LIMITS.deckName);

export const groupSchema = v.object({
  name: groupName,
  /** Names this table among the group's, and sorts by when it began. Missing until a host that knows of groups has said. */
  evening: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/))),
  /** Games up to this number may have been counted under another evening's name. */
  countsAfter: v.optional(count),
});

/** What every view says of a room that has been given a name. The rest is in each member's `Memory`. */
export type Group = v.InferOutput<typeof groupSchema>;
