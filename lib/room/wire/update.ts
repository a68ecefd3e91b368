import * as v from 'valibot';
import type { View } from '../view.ts';
import type { MessageOf } from './protocol.ts';
import { viewSchema } from './view-schema.ts';

// A section is one field of `view.room` or `view.game`. An update holds the sections that changed.

export type Update = MessageOf<'view'>;

/** Nothing, if the result would not be a well-formed view. */
export function applyUpdate(before: View | undefined, { room, game }: Update): View | undefined {
  const merged = {
    room: { ...before?.room, ...room },
    game: game === undefined ? before?.game : game && { ...before?.game, ...game },
  };
  const result = v.safeParse(viewSchema, merged, { abortEarly: true });
  return result.success ? result.output : undefined;
}
