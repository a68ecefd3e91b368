import { type Member, type MemberId, playersHere, type RoomRecord, type RoomView } from '../view.ts';

/**
 * Seated people who are here and can be dialled: the host, and then the longest in the room. Behind those come, in
 * this order, whoever depends on the relay, is on a phone, cannot use the room's relay, or lacks the decks.
 */
export function heirsIn(room: RoomRecord, loading: RoomView['loading']): MemberId[] {
  const { host, relay } = room;
  const rank = ({ id, relayed, phone, canRelay }: Member): number =>
    id === host
      ? -1
      : [id in loading, relay && !canRelay, phone, relayed].reduce(
          (sum: number, lacks) => 2 * sum + Number(Boolean(lacks)),
          0,
        );
  return playersHere(room)
    .filter(({ id, address }) => address || id === host)
    .sort((a, b) => rank(a) - rank(b))
    .map(({ id }) => id);
}
