import { groupName } from '../group/group.ts';
import { roomRequest } from '../room-request.ts';

/** Makes the room a group that remembers, or renames one. */
export const nameRoom = roomRequest({
  fields: { name: groupName },
  by: 'host',
  apply({ room }, { name }) {
    room.group = { ...room.group, name };
  },
});
