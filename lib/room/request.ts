import type { ObjectEntries } from 'valibot';
import { type Tagged, taggedSchema } from '../core/tagged.ts';
import { type Action, MOVES, moveRefusal } from '../game/action.ts';
import * as moves from '../game/moves/index.ts';
import type { GameView } from '../game/view.ts';
import type { ConnectionStatus } from './connection/status.ts';
import type { Refusal } from './refusal.ts';
import * as roomRequests from './requests/index.ts';
import type { RoomRequest } from './room-request.ts';
import { memberIn, type RoomView, type View, youHost, youSetThePace } from './view.ts';

type RoomAction = Tagged<typeof roomRequests>;

/** Something that a member wants done: a move in the game, or a change to the room. The host answers each one, once. */
export type Request = Action | RoomAction;
export type RequestType = Request['type'];

export const ROOM_REQUESTS: Record<RoomAction['type'], RoomRequest<ObjectEntries>> = roomRequests;

const everyKind = { ...moves, ...roomRequests };
export const REQUEST_TYPES = Object.keys(everyKind) as RequestType[];
export const requestSchema = taggedSchema(everyKind);

export function typeOf<T extends RequestType>(request: { type: T } | T): T {
  return typeof request === 'string' ? request : request.type;
}

export function isMove(request: Request | RequestType): request is Action | Action['type'] {
  return typeOf(request) in MOVES;
}

/**
 * Why the host would refuse this from the member whose view it is. The host asks here too.
 * Given only a type, it says why no request of that kind may be made. `round` is the one that they were looking at.
 */
export function refusalOf(
  view: View,
  request: Request | RequestType,
  round = view.game?.round.id,
): Refusal | undefined {
  const { room, game } = view;
  const isLate = isPastRound(game, round);
  if (isMove(request))
    return (
      barToMove(room, typeOf(request), isLate) ?? (game ? moveRefusal(game, room.you, request) : 'not-now')
    );
  const { by, inOneRound, when, check } = ROOM_REQUESTS[typeOf(request)];
  if (by === 'host' && !youHost(room)) return 'not-host';
  if (isLate && inOneRound) return 'stale';
  return when?.(view) ?? (typeof request === 'string' ? undefined : check?.(view, request));
}

/** Whether the game has moved on from the round that somebody was looking at. */
export function isPastRound(game: Pick<GameView, 'round'> | null, round: number | undefined): boolean {
  return game !== null && round !== game.round.id;
}

/** What the room has against a move. The rest is for the engine to say. */
export function barToMove(
  room: Pick<RoomView, 'you' | 'host' | 'members'>,
  type: Action['type'],
  isLate: boolean,
): Refusal | undefined {
  if (MOVES[type].by === 'watcher') {
    if (!memberIn(room, room.you)?.watching) return 'not-allowed';
  } else if (!youSetThePace(room)) return 'watching';
  return isLate && !MOVES[type].outsideRounds ? 'stale' : undefined;
}

/** Whether it can be neither sent now nor kept until the link is back. */
export function isCutOff(connection: ConnectionStatus | null, request: Request | RequestType): boolean {
  return connection?.is === 'seeking' && !(isMove(request) && MOVES[typeOf(request)].waitsForLink);
}
