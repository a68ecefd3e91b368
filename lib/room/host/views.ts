import { seatView, tableView } from '../../game/show.ts';
import type { Knock, Member, MemberId, RoomRecord, View } from '../view.ts';
import type { Dealer } from './dealer.ts';

/** Builds what is public once, and returns the maker of each member's own view. */
export function viewMaker(dealer: Dealer, knocks: Knock[]): (member: Member) => View {
  const { room, game, door, supply } = dealer;
  const shared = { ...room, heirs: heirsIn(room), door, supply };
  const table = game && tableView(game);
  return ({ id, watching }) => ({
    room: { ...shared, you: id, knocks: id === room.host ? knocks : [] },
    game: game && table && { ...table, ...seatView(game, watching ? null : id) },
  });
}

/** Seated people who are here and can be dialled: the host, then the longest in the room, phones last. */
export function heirsIn({ members, host }: RoomRecord): MemberId[] {
  const rank = ({ id, phone }: Member): number => (id === host ? 0 : phone ? 2 : 1);
  return members
    .filter(({ id, status, watching, address }) => status === 'here' && !watching && (address || id === host))
    .sort((a, b) => rank(a) - rank(b))
    .map(({ id }) => id);
}
