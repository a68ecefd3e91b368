import * as v from 'valibot';
import { PUBLIC_RELAY } from '../../link/servers.ts';
import { roomRequest } from '../room-request.ts';
import { dependsOnRelay } from '../view.ts';

export const setPublicRelay = roomRequest({
  fields: { on: v.boolean() },
  by: 'host',
  // A room with a relay of its own has no use for it.
  when: ({ room }) =>
    room.door === 'none' || (room.relay && room.relay !== PUBLIC_RELAY) ? 'not-now' : undefined,
  check: ({ room }, { on }) => (!on && dependsOnRelay(room) ? 'relay-in-use' : undefined),
  apply({ room }, { on }) {
    room.relay = on ? PUBLIC_RELAY : null;
  },
});
