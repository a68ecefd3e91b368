import * as v from 'valibot';
import type { GameView, StageView } from '../../game/view.ts';
import type { RoomView } from '../view.ts';
import { HIGHEST_GOAL_OF_RELEASE_1 } from './capabilities.ts';
import type { Message, MessageOf } from './protocol.ts';
import { type AddedStage, STAND_INS } from './stand-ins.ts';
import * as v1 from './v1/index.ts';

/** The message as a version 1 peer can read it, or nothing if it cannot be said in that version. */
export function fitToVersion1(message: Message): v1.Message | undefined {
  const result = v.safeParse(v1.message, withStandIns(message), { abortEarly: true });
  if (result.success) return result.output;
  // An heir can rebuild the room without this member's last view.
  return message.t === 'join' && message.last ? fitToVersion1({ ...message, last: undefined }) : undefined;
}

/** Kinds, requests and refusals may be added freely: version 1's schema sorts them out. */
type LeftToSchema = Exclude<Message, { t: v1.Message['t'] }> | MessageOf<'ask' | 'done'>;
type Sections = { room?: Partial<v1.Room>; game?: Partial<v1.Game> | null };
type Join = Omit<Extract<v1.Message, { t: 'join' }>, 'last'> & { last?: Sections };

/** The types here make `tsc` refuse any other change that version 1 could not read. */
function withStandIns(message: Message): v1.Message | Join | LeftToSchema {
  switch (message.t) {
    case 'view':
      return { t: 'view', ...fitSections(message) };
    case 'join':
      return { ...message, last: message.last && fitSections(message.last) };
    case 'bye':
      return { t: 'bye', why: standIn(message.why, STAND_INS.closeReason) };
    default:
      return message;
  }
}

function fitSections({
  room,
  game,
}: {
  room?: Partial<RoomView>;
  game?: Partial<GameView> | null;
}): Sections {
  return {
    room: room && {
      ...room,
      door: standIn(room.door, STAND_INS.door),
      members: room.members?.map((member) => ({
        ...member,
        status: standIn(member.status, STAND_INS.status),
      })),
    },
    game: game && {
      ...game,
      match: game.match && { ...game.match, goal: Math.min(game.match.goal, HIGHEST_GOAL_OF_RELEASE_1) },
      rules: game.rules && {
        ...game.rules,
        goal: game.rules.goal && Math.min(game.rules.goal, HIGHEST_GOAL_OF_RELEASE_1),
      },
      round: game.round && { ...game.round, after: standIn(game.round.after, STAND_INS.after) },
      stage: game.stage && fitStage(game.stage),
      stop: standIn(game.stop, STAND_INS.stop),
    },
  };
}

type Replaced<Value, Table> = Value extends keyof Table ? Table[Value] : Value;

function standIn<Value, Table extends object>(value: Value, table: Table): Replaced<Value, Table> {
  return (Object.hasOwn(table, String(value)) ? table[value as keyof Table] : value) as Replaced<
    Value,
    Table
  >;
}

function fitStage(stage: StageView): v1.Game['stage'] {
  const byPhase: Partial<Record<string, (added: never) => v1.Game['stage']>> = STAND_INS.phase;
  return byPhase[stage.phase]?.(stage as never) ?? (stage as Exclude<StageView, AddedStage>);
}
