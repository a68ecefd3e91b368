import * as v from 'valibot';
import type { View } from '../view.ts';
import type { MessageOf } from './protocol.ts';
import { viewSchema } from './view-schema.ts';

// A section is one field of `view.room` or `view.game`. An update holds the sections that changed.

type Update = MessageOf<'view'>;
type Sections = Record<string, unknown>;

/** These move with every change, so they ride along but are no reason to send. */
const PASSENGERS = ['rev', 'time'];

/** The update that turns one view into the other, or nothing if a member would see no difference. */
export function updateBetween(before: View | undefined, after: View): Update | undefined {
  const room = changed(before?.room, after.room);
  const game = after.game && changed(before?.game, after.game);
  const gameEnded = !after.game && before?.game !== null;
  const names = Object.keys({ ...room, ...game });
  if (!gameEnded && names.every((name) => PASSENGERS.includes(name))) return undefined;
  return { t: 'view', room, game };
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

function changed(before: object | null | undefined, after: object): Sections {
  const old = (before ?? {}) as Sections;
  const sections: Sections = {};
  for (const [name, section] of Object.entries(after)) {
    if (!same(old[name], section)) sections[name] = section;
  }
  return sections;
}

function same(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === 'object' && typeof b === 'object' && textOf(a) === textOf(b));
}

// Public sections are shared by all members' views and never changed, so each is written out once.
const texts = new WeakMap<object, string>();

function textOf(section: object | null): string {
  if (!section) return '';
  const text = texts.get(section) ?? JSON.stringify(section);
  texts.set(section, text);
  return text;
}
