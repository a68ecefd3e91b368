import * as v from 'valibot';
import { roomRequest } from '../room-request.ts';
import { policy } from '../wire/view-schema.ts';

export const setPolicy = roomRequest({
  fields: { policy: v.partial(policy) },
  by: 'host',
  apply(dealer, { policy }) {
    dealer.room.policy = { ...dealer.room.policy, ...policy };
    if ('fixedJudge' in policy) dealer.change({ type: 'fixJudge', seat: policy.fixedJudge ?? undefined });
  },
});
