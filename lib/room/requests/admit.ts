import * as v from 'valibot';
import { roomRequest } from '../room-request.ts';
import { key } from '../wire/view-schema.ts';

/** The host's answer to somebody who knocks, or who is said to have been removed at another table. */
export const admit = roomRequest({
  fields: { key, welcome: v.boolean() },
  by: 'host',
  apply(dealer, { key, welcome }) {
    const { room, admitted, env } = dealer;
    admitted.set(key, welcome);
    if (!room.reported.includes(key)) return;
    room.reported = room.reported.filter((other) => other !== key);
    if (welcome || key === env.signer.key) dealer.pardon(key);
    else dealer.ban(key);
  },
});
