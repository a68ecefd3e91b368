import { isAround, memberIn, type View } from '../room/view.ts';
import { isTag, type Tag } from '../text/languages.ts';

/**
 * The language of the title beneath a card's own, by the setting. A shared screen, which has no seat, is read by
 * everybody: while the judge reads its own language, it shows the next most read.
 */
export function secondLanguageIn({ room, game }: View, first: string, setting: string): Tag | undefined {
  const isOther = (tag: string | undefined): tag is Tag => isTag(tag) && tag !== first;
  if (setting !== 'judge') return isOther(setting) ? setting : undefined;
  const others = room.members.filter((member) => member.id !== room.you && isAround(member));
  const read = others.map(({ language = 'en' }) => language);
  const judges = read[others.findIndex(({ id }) => id === game?.round.judge)];
  if (isOther(judges)) return judges;
  if (memberIn(room, room.you)) return undefined;
  const readersOf = (tag: string): number => read.filter((other) => other === tag).length;
  return read.filter(isOther).sort((a, b) => readersOf(b) - readersOf(a))[0];
}
