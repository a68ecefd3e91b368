import { judgesReading, readOut } from '../../../lib/client/names.ts';
import type { Card, Pile } from '../../../lib/decks/card.ts';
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
  return { title: card.title, note: noteOf(scene, pile, card), picture: pictureOf(pile, card) };
}

export function withoutNote(pile: Pile, card: Card): CardFace {
  return { title: card.title, picture: pictureOf(pile, card) };
}

/** For cards that are offered as one: the main drawing of each. */
export function pictureOfAll(pile: Pile, cards: Card[]): string | null {
  const pictures = cards.map((card) => pictureOf(pile, card));
  const drawn = pictures.filter((picture): picture is string => Boolean(picture));
  if (drawn.length < 2) return drawn[0] ?? pictures[0] ?? null;
  return drawn.map((picture) => drawingsIn(picture)[0]).join('+');
}

export function titleOnly({ title }: Card): CardFace {
  return { title };
}

/** A quip, led by whose thing it is if it is a "My" card; or synonyms, set apart. */
function noteOf(scene: Scene, pile: Pile, card: Card): string {
  if (pile === 'green') return card.note.replaceAll(', ', ' · ');
  const reading = judgesReading(scene, card);
  return reading ? readOut(reading, card.note) : card.note;
}
