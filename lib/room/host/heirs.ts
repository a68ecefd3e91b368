import { type Member, type MemberId, playersHere, type RoomRecord, type RoomView } from '../view.ts';

/**
 * Seated people who are here and can be dialled: the host, and then the longest in the room. Behind those come, in
 * this order, whoever depends on the relay, is on a phone, cannot use the room's relay, or lacks the decks.
 */
export function heirsIn(room: RoomRecord, loading: RoomView['loading']): MemberId[] {
  return playersHere(room)
    .filter(({ id, address }) => address || id === room.host)
    .map((member) => ({ id: member.id, rank: rankOf(member, room, loading) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ id }) => id);
}

/** Each drawback outweighs all the lesser ones together. */
function rankOf(
  { id, relayed, phone, canRelay }: Member,
  room: RoomRecord,
  loading: RoomView['loading'],
): number {
  if (id === room.host) return -1;
  return (relayed ? 1 : 0) + (phone ? 2 : 0) + (room.relay && !canRelay ? 4 : 0) + (id in loading ? 8 : 0);
}
