import type { SeatId } from '../game/state.ts';
import { timerEnd } from '../game/timer.ts';
import type { GameView } from '../game/view.ts';
import { isAround, type Member, memberIn, type Removal, type RoomView, youHost } from '../room/view.ts';
import { type Phrase, phrase } from '../text/language.ts';
import { forAll, type Line, viewsInSequence } from './lines.ts';
import { nameFor, nameOf } from './names.ts';
import type { Snapshot } from './snapshot.ts';

/** What has just happened to the room's door, or to somebody in it. */
export function happeningsBetween(before: Snapshot, after: Snapshot): Line[] {
  const [old, now] = viewsInSequence(before, after) ?? [];
  if (!old || !now) return [];
  const inRoom = [
    ...lockTurned(old.room, now.room),
    ...newCode(old.room, now.room),
    ...newName(old.room, now.room),
    ...undoneRemoval(old.room, now.room),
  ];
  // In the lobby, the list of people shows the rest.
  if (!old.game || !now.game) return inRoom;
  return [
    ...ownSkip(old.game, now.game, now.room.you),
    ...undoneSkips(old.game, now.game, now.room),
    ...inRoom,
    ...newRemoval(old.room, now.room),
    ...now.room.members.flatMap((member) => changeOfPlace(memberIn(old.room, member.id), member, now.room)),
  ];
}

export function removedName({ who }: Removal): string {
  return nameFor('key' in who ? who.name : who.persona);
}

/** The person whom it is about hears `yours` instead, or nothing. */
function about(room: RoomView, id: SeatId, shared: Phrase, yours?: Phrase): Line {
  return { topic: `seat ${id}`, shared, own: id === room.you ? yours : shared };
}

/** The host is shown more than a line, which would only cover that. */
function butTheHost(room: RoomView, line: Line): Line {
  return youHost(room) ? { ...line, own: undefined } : line;
}

function lockTurned(old: RoomView, { policy: { locked } }: RoomView): Line[] {
  return locked === old.policy.locked
    ? []
    : [forAll('lock', phrase(locked ? 'changes.locked' : 'changes.unlocked'))];
}

/** Never the code itself, since the screen may be shared. */
function newCode(old: RoomView, room: RoomView): Line[] {
  return room.code === old.code ? [] : [butTheHost(room, forAll('code', phrase('changes.code')))];
}

function newName(old: RoomView, { group }: RoomView): Line[] {
  return group && group.name !== old.group?.name
    ? [forAll('name', phrase('changes.name', { name: group.name }))]
    : [];
}

/** It goes by the seat's count, since the round may have ended with the skip. */
function ownSkip(old: GameView, now: GameView, you: SeatId): Line[] {
  const missedIn = ({ seats }: GameView): number => seats.find(({ id }) => id === you)?.missed ?? 0;
  if (missedIn(now) <= missedIn(old)) return [];
  const isLate = now.time >= (timerEnd(old.rules, old.stage.phase, old.since) ?? Infinity);
  return [{ topic: `seat ${you}`, own: phrase(isLate ? 'changes.timedOut' : 'changes.skipped') }];
}

function undoneSkips({ round: old }: GameView, { round: now }: GameView, room: RoomView): Line[] {
  const back = old.id === now.id ? old.skipped?.filter((id) => !now.skipped?.includes(id)) : [];
  return (back ?? []).map((id) =>
    about(
      room,
      id,
      phrase('changes.unskipped.other', { name: nameOf(room, id) }),
      phrase('changes.unskipped.you'),
    ),
  );
}

function newRemoval(old: RoomView, room: RoomView): Line[] {
  const { removal } = room;
  if (!removal || removal.who.id === old.removal?.who.id) return [];
  const line = about(room, removal.who.id, phrase('changes.removed', { name: removedName(removal) }));
  return [butTheHost(room, line)];
}

function undoneRemoval({ removal }: RoomView, room: RoomView): Line[] {
  const who = removal?.who;
  if (!who || ![...room.members, ...room.bots].some(({ id }) => id === who.id)) return [];
  const name = nameOf(room, who.id);
  if (!('key' in who)) return [about(room, who.id, phrase('changes.back.other', { name }))];
  const line = about(room, who.id, phrase('changes.pardoned.other', { name }));
  return [youHost(room) ? { ...line, own: phrase('changes.pardoned.host', { name }) } : line];
}

/** One's own watching or resting has a banner. */
function changeOfPlace(old: Member | undefined, now: Member, room: RoomView): Line[] {
  const say = (
    key: `changes.${'rests' | 'back.other' | `watcher.${'comes' | 'goes' | 'sits'}`}`,
    yours?: Phrase,
  ): Line[] => [about(room, now.id, phrase(key, { name: nameOf(room, now.id) }), yours)];
  if (!isAround(now)) return old?.watching && isAround(old) ? say('changes.watcher.goes') : [];
  // A watcher who was only out of touch, as many are after a change of host, has not come anew.
  if (now.watching) return old?.watching && old.status !== 'left' ? [] : say('changes.watcher.comes');
  if (old?.watching) return say('changes.watcher.sits');
  if (!old || old.resting === now.resting) return [];
  return now.resting ? say('changes.rests') : say('changes.back.other', phrase('changes.back.you'));
}
