import { memberIn, type RoomView } from '../view.ts';

// Who should host now, judged from the last table that a member saw.

function heirKeys(room: RoomView): string[] {
  return room.heirs.flatMap((id) => memberIn(room, id)?.key ?? []);
}

/**
 * The earliest heir among those who have answered, and oneself. `dialable` is false for a member whose
 * address has changed since that table: nobody else can reach it, so it stands last.
 */
export function favourite(
  room: RoomView,
  me: string,
  answering: string[],
  dialable: boolean,
): string | undefined {
  const heirs = heirKeys(room);
  if (!heirs.includes(me)) return undefined;
  return heirs.find((key) => (key === me ? dialable : answering.includes(key)));
}

export function hasMajority(room: RoomView, me: string, backers: string[]): boolean {
  const heirs = heirKeys(room);
  const votes = heirs.filter((key) => key === me || backers.includes(key));
  return heirs.includes(me) && votes.length * 2 > heirs.length;
}
