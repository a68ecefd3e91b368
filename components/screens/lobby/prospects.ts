import { estimateLength } from '../../../lib/game/length.ts';
import { SEATS_TO_GO_ON, seatsToStart } from '../../../lib/game/rules.ts';
import { lineUp, type RoomView } from '../../../lib/room/view.ts';
import { t } from '../../../lib/text/language.ts';

// What the lobby says of the game that is to come.

function countIn(room: RoomView): Record<'seats' | 'people' | 'fewest', number> {
  const seats = lineUp(room).length;
  const people = seats - room.bots.length;
  return { seats, people, fewest: seatsToStart(people) };
}

/** Who is still needed, if anybody is. It can take fewer people than bots. */
export function missingInWords(room: RoomView): string | undefined {
  const { seats, people, fewest } = countIn(room);
  const [anybody, friends] = [fewest - seats, SEATS_TO_GO_ON - people];
  if (anybody <= 0) return undefined;
  return friends < anybody
    ? t('lobby.peopleToStart', { missing: friends })
    : t('lobby.toStart', { missing: anybody });
}

export function lengthInWords(room: RoomView): string {
  const { seats, people, fewest } = countIn(room);
  const { rules } = room;
  if (rules.endless && !rules.timeBoxMinutes) return t('lobby.endless');
  // Only its time box ends an endless game, and nobody wins two cards a minute.
  const bounded = rules.endless ? { ...rules, endless: false, goal: 2 * rules.timeBoxMinutes + 2 } : rules;
  return t('lobby.length', estimateLength(bounded, Math.max(seats, fewest), people));
}
