import { titleOf, wordsOn } from '../../../lib/client/card-words.ts';
import { judgesReading, readOut } from '../../../lib/client/names.ts';
import { type Card, type Pile, titleKey } from '../../../lib/decks/card.ts';
import { drawingsIn } from '../../../lib/decks/pictures.ts';
import { type CardId, isBlank } from '../../../lib/game/state.ts';
import { t } from '../../../lib/text/language.ts';
import type { CardFace } from '../../parts/card-face.tsx';
import { pictureOf } from '../../state/pictures.ts';
import type { Scene } from '../../state/scene.ts';

// From a card of the game to what `Card` draws.

/** The words on a card that is still held. */
export function handCard(scene: Scene, card: CardId): Card {
  return isBlank(card) ? blankCard() : scene.answer({ card });
}

export function blankCard(): Card {
  return { title: t('game.blank'), note: t('game.blankNote') };
}

export function withNote(scene: Scene, pile: Pile, card: Card): CardFace {
  return { ...withoutNote(scene, pile, card), note: noteOf(scene, pile, card) };
}

export function withoutNote({ second }: Scene, pile: Pile, card: Card): CardFace {
  return { ...pictured(pile, card), second: secondTitle(card, second) };
}

/** In the reader's language alone. */
export function pictured(pile: Pile, card: Card): CardFace {
  return { ...titleOnly(card), picture: pictureOf(pile, card) };
}

export function titleOnly(card: Card): CardFace {
  const { title, lang } = wordsOn(card);
  return { title, lang };
}

/** Cards that are offered as one, with the main drawing of each. */
export function together(pile: Pile, cards: Card[]): CardFace {
  const title = cards.map((card) => titleOf(card) || t('game.blank')).join(' + ');
  const pictures = cards.map((card) => pictureOf(pile, card));
  const drawn = pictures.filter((picture): picture is string => Boolean(picture));
  const picture =
    drawn.length < 2 ? (drawn[0] ?? pictures[0] ?? null) : drawn.map((one) => drawingsIn(one)[0]).join('+');
  return { title, note: '', picture };
}

/** None until that language has arrived, or where it would say the same again. */
function secondTitle(card: Card, lang: string | undefined): CardFace['second'] {
  if (!lang) return undefined;
  const { title, lang: found } = wordsOn(card, lang);
  return found === lang && titleKey(title) !== titleKey(titleOf(card)) ? { title, lang } : undefined;
}

/** A quip, led by whose thing it is if it is a "My" card; or synonyms, set apart. */
function noteOf(scene: Scene, pile: Pile, card: Card): string {
  const { note } = wordsOn(card);
  if (pile === 'green') return note.replaceAll(', ', ' · ');
  const reading = judgesReading(scene, card);
  return reading ? readOut(reading, note) : note;
}
