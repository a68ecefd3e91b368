import * as v from 'valibot';
import type { View } from '../view.ts';
import type { MessageOf } from './protocol.ts';
import { viewSchema } from './view-schema.ts';

// A section is one field of `view.room` or `view.game`. An update holds the sections that changed.

export type Update = MessageOf<'view'>;
type Sections = Record<string, unknown>;

/** With nothing before, that is all of them. */
export function changedSections(before: object | null | undefined, after: object): Sections {
  const [old, now] = [(before ?? {}) as Sections, after as Sections];
  const sections: Sections = {};
  for (const name in now) if (!same(old[name], now[name])) sections[name] = now[name];
  return sections;
}

/** Nothing, if the result would not be a well-formed view. */
export function applyUpdate(before: View | undefined, { room, game }: Update): View | undefined {
  const merged = {
    room: { ...before?.room, ...room },
    game: game === undefined ? before?.game : game && { ...before?.game, ...game },
  };
  const result = v.safeParse(viewSchema, merged, { abortEarly: true });
  return result.success ? result.output : undefined;
}

/** Whether two values would be the same as JSON. */
function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => same(item, b[at]));
  const [one, other] = [a as Sections, b as Sections];
  for (const key in one) if (!same(one[key], other[key])) return false;
  for (const key in other) if (!(key in one) && other[key] !== undefined) return false;
  return true;
}
