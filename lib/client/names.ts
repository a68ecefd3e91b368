import { type Card, judgesThing } from '../decks/card.ts';
import { isPack } from '../decks/packs.ts';
import type { Entry } from '../room/history/records.ts';
import type { DeckRef, Member, MemberId, RoomView, View } from '../room/view.ts';
import { messages as english } from '../text/en/index.ts';
import { language, t, translator } from '../text/language.ts';
import { primaryOf } from '../text/languages.ts';
import { titleOf, wordsOn } from './card-words.ts';

/** What a television joins as, whatever its language. Each screen says it in its own. */
export const BIG_SCREEN = english['stage.name'];

export function isBigScreen(member: Member | undefined): boolean {
  return Boolean(member?.watching) && member?.name === BIG_SCREEN;
}

/** What to call a seat. The second Sam is "Sam 2". Null is Mr. Nobody. */
export function nameOf(room: RoomView, id: MemberId | null): string {
  if (id === null) return t('cues.nobody');
  const bots = room.bots.map(({ id, persona }) => ({ id, name: nameFor(persona) }));
  const members = room.members.map((member) =>
    isBigScreen(member) ? { ...member, name: t('stage.name') } : member,
  );
  const taken = new Set<string>();
  for (const other of [...members, ...bots].sort((a, b) => a.id - b.id)) {
    let name = other.name;
    for (let nth = 2; taken.has(name.toLowerCase()); nth++) name = `${other.name} ${nth}`;
    if (other.id === id) return name;
    taken.add(name.toLowerCase());
  }
  return t('cues.someone');
}

/** A person's name as it stands, or a bot's from its persona. */
export function nameFor(who: string | number): string {
  const botNames = t('cues.botNames').split(',');
  return typeof who === 'string' ? who : (botNames[who % botNames.length] ?? '');
}

/** A seat in History: by its present name, or by the one that it had. At a dropped table, its number may be another's now. */
export function nameIn(room: RoomView, { cast, dropped }: Entry, id: MemberId | null): string {
  const who = id === null ? undefined : cast[id];
  const isHere = [...room.members, ...room.bots].some((seat) => seat.id === id);
  return who !== undefined && (dropped || !isHere) ? nameFor(who) : nameOf(room, id);
}

export function deckName({ name, source: { kind, id } }: DeckRef): string {
  return kind === 'pack' && isPack(id) ? t(`decks.packs.${id}.name`) : name;
}

/** "My Shoes" as "Dana's shoes" while Dana judges. Nothing for any other card. */
export function judgesReading({ room, game }: View, card: Card): string | undefined {
  const { title, owned } = wordsOn(card);
  const thing = judgesThing(title);
  if (!game || !(owned || thing)) return undefined;
  const judge = nameOf(room, game.round.judge);
  return owned
    ? translator.value.named(owned, judge)
    : t('cues.owned', { judge, thing: outOfTitleCase(thing ?? '') });
}

/** In an English sentence, words that are only capitalised because they are in a title go into lower case. "TV" does not. */
function outOfTitleCase(words: string): string {
  if (primaryOf(language.value.tag) !== 'en') return words;
  return words.replace(/(^|\P{L})(\p{Lu})(?=\p{Ll})/gu, (_, before, letter) => before + letter.toLowerCase());
}

/** A title as it should be read out. */
export function titleFor(view: View, card: Card): string {
  return judgesReading(view, card) ?? titleOf(card);
}

/** A title as a sentence, with its quip after it if there is one. */
export function readOut(title: string, note: string): string {
  return note ? t('cues.cardWithNote', { title, note }) : t('cues.card', { title });
}
