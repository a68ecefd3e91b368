import * as v from 'valibot';
import { count } from '../core/schema.ts';
import type { Box } from './boxes.ts';
import { PILES } from './card.ts';
import { cardSchema, pictureSchema } from './deck-schema.ts';
import type { Edit } from './edits.ts';

const pile = v.picklist(PILES);

export const boxSchema: v.GenericSchema<unknown, Box> = v.variant('part', [
  v.object({ part: v.literal('name') }),
  v.object({ part: v.picklist(['title', 'note']), pile, title: v.string() }),
]);

export const editSchema: v.GenericSchema<unknown, Edit> = v.variant('kind', [
  v.object({ kind: v.literal('write'), box: boxSchema, text: v.string() }),
  v.object({ kind: v.literal('picture'), pile, title: v.string(), picture: v.optional(pictureSchema) }),
  v.object({ kind: v.literal('move'), pile, title: v.string(), place: v.optional(count) }),
  v.object({
    kind: v.picklist(['add', 'remove']),
    cards: v.array(v.object({ pile, card: cardSchema, place: v.optional(count) })),
  }),
]);
