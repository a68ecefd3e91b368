import { pilesFor } from '../decks/card.ts';
import { type Phrase, phrase, t } from '../text/language.ts';
import { titleOf } from './card-words.ts';
import type { Snapshot } from './snapshot.ts';

/** What to tell somebody whose card has just been struck from their hand, or taken out of the room. */
export function cardLostBetween(before: Snapshot, after: Snapshot): Phrase | undefined {
  const [old, now] = [before.view, after.view];
  if (!old || old.room.code !== now?.room.code) return undefined;
  if (old.game && now.game) {
    const { struck, hand, rules } = now.game;
    const lost = old.game.hand.find((card) => struck.answers.includes(card) && !hand.includes(card));
    const card = lost === undefined ? undefined : before.cards[pilesFor(rules).answers][lost];
    return card && (() => t('writing.struck.fromHand', { title: titleOf(card) }));
  }
  const [had, has] = [before.written, after.written];
  // A card that is edited changes its title, and one that release 1 has hosted loses only its author.
  if (has.yours.length >= had.yours.length || has.count >= had.count) return undefined;
  const lost = had.yours.find((one) => !has.yours.some(({ card }) => card.title === one.card.title));
  return lost && phrase('writing.removed', { title: lost.card.title });
}
