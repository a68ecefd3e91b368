import { forTheLobby } from '../decks/deck-changes.ts';
import { newRoom } from '../founding.ts';
import type { Profile } from '../join-options.ts';
import {
  isInMidGame,
  isRoomDeck,
  type Member,
  matchNumberOf,
  memberIn,
  memberWith,
  type RoomView,
  type View,
} from '../view.ts';
import type { Memory } from './memory.ts';

// Each of a group's evenings is a table of its own. Two of them are never rivals, since the memory has what counts of both.

/** A table that its member has not seen for this long is spent: not even an unfinished game is taken up again. */
export const SPENT_MS = 3 * 60 * 60_000;

/** Always so in a room with no name. */
export function isSameEvening(ours: View, theirs: View): boolean {
  const [one, other] = [ours.room, theirs.room];
  if (!one.group && !other.group) return true;
  if (one.lineage.some(({ id }) => other.lineage.some((stint) => stint.id === id))) return true;
  if (one.group?.evening && other.group?.evening) return one.group.evening === other.group.evening;
  // Release 1 keeps neither a lineage nor an evening, so its table is known by its people.
  const [named, bare] = one.group?.evening ? [ours, theirs] : [theirs, ours];
  const twinOf = (id: number): Member | undefined =>
    memberWith(named.room, memberIn(bare.room, id)?.key ?? '');
  const { you, host } = bare.room;
  if (one.lineage.length === 0 || other.lineage.length === 0) return [you, host].every(twinOf);
  // One that has grown from such a table has a lineage of its own, but still the same numbers.
  return twinOf(you)?.id === you && matchNumberOf(bare) <= matchNumberOf(named) && matchNumberOf(bare) > 0;
}

/** Somebody may open the room just as the others are between two hosts. Their game then goes on there. */
export function yieldsTo({ room, game }: View, theirs: View): boolean {
  return !game && room.last.match === 0 && isInMidGame(theirs) && Boolean(theirs.room.group?.evening);
}

/** A host may know nothing of the group. Its guests go on calling it by its name, and an heir among them restores that. */
export function withName(view: View, before: View | undefined, isNewEvening: boolean): View {
  const group = before?.room.group;
  if (view.room.group || !group) return view;
  // Which of that table's games have been counted is not known.
  const countsAfter = matchNumberOf(view);
  return { ...view, room: { ...view.room, group: isNewEvening ? { name: group.name, countsAfter } : group } };
}

interface Opener {
  key: string;
  profile: Profile;
  memory: Memory;
  secret: string;
}

/** A lobby with only its opener in it. Its host then brings in the cards, the rules and the name that are remembered. */
export function newEvening({ room: last, game }: View, code: string, opener: Opener): View {
  const { key, profile, memory, secret } = opener;
  const { rules, bans, reported, pardons, relay, group } = last;
  const decks = forTheLobby(last.decks).filter((ref) => !isRoomDeck(ref));
  const avatar = profile.avatar ?? memberIn(last, last.you)?.avatar ?? null;
  const fresh = newRoom(code, key, { ...profile, avatar }, rules, decks).room;
  const room: RoomView = {
    ...fresh,
    ...{ bans, reported, pardons, relay },
    group: group && { name: group.name, evening: memory.nextEvening(secret) },
    policy: { ...fresh.policy, openDeck: last.policy.openDeck, nameCards: last.policy.nameCards },
    last: { ...fresh.last, round: game?.round.id ?? last.last.round },
  };
  return { room, game: null };
}
