import * as v from 'valibot';
import { changedFields } from '../../core/json.ts';
import type { StageView } from '../../game/view.ts';
import type { Member, View } from '../view.ts';
import { gameViewSchema } from './game-schema.ts';
import type { MessageOf } from './protocol.ts';
import { roomViewSchema } from './view-schema.ts';

// A section is one field of `view.room` or `view.game`. An update holds the sections that changed.

export type Update = MessageOf<'view'>;
type Sections = Record<string, unknown>;

const roomAfter = overlay(roomViewSchema);
const gameAfter = overlay(gameViewSchema);

/** Nothing, if the result would not be a well-formed view. */
export function applyUpdate(before: View | undefined, update: Update): View | undefined {
  const room = roomAfter(before?.room, withWholeMembers(update.room, before?.room.members));
  const isPlaying = update.game === undefined ? before?.game !== null : update.game !== null;
  const game = isPlaying ? gameAfter(before?.game, withWholeStage(update.game, before?.game?.stage)) : null;
  return room && game !== undefined ? { room, game } : undefined;
}

/**
 * A member who has not changed goes as their id alone. Otherwise each coming and going in a full room would fill a slow
 * uplink for long enough to cause the next.
 */
export function abridgeMembers(room: Sections, before: Member[] = []): Sections {
  const members = room.members as Member[] | undefined;
  return members
    ? { ...room, members: members.map((member) => (before.includes(member) ? member.id : member)) }
    : room;
}

function withWholeMembers(room: Sections = {}, before: Member[] = []): Sections {
  if (!Array.isArray(room.members)) return room;
  const whole = (member: unknown): unknown =>
    typeof member === 'number' ? before.find(({ id }) => id === member) : member;
  return { ...room, members: room.members.map(whole) };
}

/** A stage that is still in its phase goes as the fields that changed. JSON cannot say that one has gone. */
export function abridgeStage(game: Sections, before: StageView | undefined): Sections {
  const stage = game.stage as StageView | undefined;
  if (!stage || stage.phase !== before?.phase) return game;
  const changed = changedFields(before, stage);
  return Object.values(changed).includes(undefined) ? game : { ...game, stage: changed };
}

function withWholeStage(game: Update['game'], before: StageView | undefined): Update['game'] {
  const stage = game?.stage;
  return stage && typeof stage === 'object' && !('phase' in stage)
    ? { ...game, stage: { ...before, ...stage } }
    : game;
}

/** Sections stand alone, so only the new ones are checked. With nothing before, all must be there. */
function overlay<S extends v.ObjectSchema<v.ObjectEntries, undefined>>(
  whole: S,
): (
  before: v.InferOutput<S> | null | undefined,
  sections: object | null | undefined,
) => v.InferOutput<S> | undefined {
  // An optional without a default of its own leaves a missing section missing.
  const some = v.partial(whole);
  return (before, sections) => {
    const result = v.safeParse(before ? some : whole, sections ?? {}, { abortEarly: true });
    return result.success ? { ...before, ...result.output } : undefined;
  };
}
