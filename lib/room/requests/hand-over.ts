import { count } from '../../core/schema.ts';
import { roomRequest } from '../room-request.ts';
import { memberIn } from '../view.ts';

export const handOver = roomRequest({
  fields: { to: count },
  by: 'host',
  // Everybody has to dial the heir, which takes the broker.
  when: ({ room }) => (room.door === 'open' ? undefined : 'cannot-host'),
  check({ room }, { to }) {
    const heir = memberIn(room, to);
    const strands =
      !heir?.canRelay && room.members.some(({ relayed, status }) => relayed && status === 'here');
    return heir?.address && heir.status === 'here' && to !== room.host && !strands
      ? undefined
      : 'cannot-host';
  },
  apply(dealer, { to }) {
    dealer.heir = memberIn(dealer.room, to);
  },
});
