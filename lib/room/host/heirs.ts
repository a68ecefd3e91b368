import type { Member, MemberId, RoomRecord, RoomView } from '../view.ts';

/**
 * Seated people who are here and can be dialled: the host, and then the longest in the room. Behind those come, in
 * this order, whoever depends on the relay, is on a phone, cannot use the room's relay, or lacks the decks.
 */
export function heirsIn({ members, host, relay }: RoomRecord, loading: RoomView['loading']): MemberId[] {
  const rank = ({ id, relayed, phone, canRelay }: Member): number =>
    id === host
      ? -1
      : [id in loading, relay && !canRelay, phone, relayed].reduce(
          (sum: number, lacks) => 2 * sum + Number(Boolean(lacks)),
          0,
        );
  return members
    .filter(({ id, status, watching, address }) => status === 'here' && !watching && (address || id === host))
    .sort((a, b) => rank(a) - rank(b))
    .map(({ id }) => id);
}
