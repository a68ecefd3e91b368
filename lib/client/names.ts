import { type Card, judgesThing } from '../decks/card.ts';
import { type MemberId, memberIn, type RoomView, type View } from '../room/view.ts';
import * as text from '../text/index.ts';

/** What to call a seat. The second Sam is "Sam 2". Null is Mr. Nobody. */
export function nameOf(room: RoomView, id: MemberId | null): string {
  if (id === null) return text.cues.nobody;
  const name = ownName(room, id);
  if (!name) return text.cues.someone;
  const isNamesake = (other: MemberId): boolean => ownName(room, other)?.toLowerCase() === name.toLowerCase();
  const earlier = [...room.members, ...room.bots].filter((other) => other.id < id && isNamesake(other.id));
  return earlier.length > 0 ? `${name} ${earlier.length + 1}` : name;
}

function ownName(room: RoomView, id: MemberId): string | undefined {
  const bot = room.bots.find((other) => other.id === id);
  return bot ? text.cues.botNames[bot.persona % text.cues.botNames.length] : memberIn(room, id)?.name;
}

/** "My Shoes" as "Dana's shoes" while Dana judges. Nothing for any other card. */
export function judgesReading({ room, game }: View, { title }: Card): string | undefined {
  const thing = judgesThing(title);
  return thing && game ? text.cues.owned(nameOf(room, game.round.judge), thing) : undefined;
}

/** A title as it should be read out. */
export function titleFor(view: View, card: Card): string {
  return judgesReading(view, card) ?? card.title;
}
