import { type Card, judgesThing } from '../decks/card.ts';
import type { MemberId, RoomView, View } from '../room/view.ts';
import { botNames } from '../text/cues.ts';
import * as text from '../text/index.ts';

/** What to call a seat. The second Sam is "Sam 2". Null is Mr. Nobody. */
export function nameOf(room: RoomView, id: MemberId | null): string {
  if (id === null) return text.cues.nobody;
  const bots = room.bots.map((bot) => ({ id: bot.id, name: botNames[bot.persona % botNames.length] ?? '' }));
  const taken = new Set<string>();
  for (const other of [...room.members, ...bots].sort((a, b) => a.id - b.id)) {
    let name = other.name;
    for (let nth = 2; taken.has(name.toLowerCase()); nth++) name = `${other.name} ${nth}`;
    if (other.id === id) return name;
    taken.add(name.toLowerCase());
  }
  return text.cues.someone;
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
