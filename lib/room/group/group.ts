import * as v from 'valibot';
import { LIMITS } from '../../core/limits.ts';
import { lineSchema } from '../../core/schema.ts';

export const groupSchema = v.object({ name: lineSchema(LIMITS.deckName) });

/** What every view says of a room that has been given a name. */
export type Group = v.InferOutput<typeof groupSchema>;
