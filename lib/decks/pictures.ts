import { type Card, type Pile, PLAIN, titleKey } from './card.ts';
import type { PictureIndex } from './picture-index.ts';
import { suggestion } from './suggestion.ts';

export type { PictureIndex };

// A card's picture is the name of a drawing, or two names with `+` between: the second is drawn small, at a corner.
// Pictures are laid over the cards on each screen. The packs that travel have none, and an own card has one only if
// its author chose it.

export const PICTURE_INDEX = 'pictures/index.json';

export function drawingsIn(picture: string): string[] {
  return picture.split('+');
}

export function pathOf(drawing: string): string {
  return `pictures/${drawing}.svg`;
}

/** Null for a plain face. Only ever names drawings in the index, whatever a card asks for. */
export function pictureFor(
  index: PictureIndex,
  pile: Pile,
  { title, picture }: Omit<Card, 'note'>,
): string | null {
  if (picture === PLAIN) return null;
  if (picture && isHeld(index, picture)) return picture;
  const key = titleKey(title);
  return Object.hasOwn(index[pile], key) ? (index[pile][key] ?? null) : suggestion(index, pile, title);
}

/** A later release may have drawings that this one lacks. */
export function isHeld({ names }: PictureIndex, picture: string): boolean {
  return drawingsIn(picture).every((drawing) => names.includes(drawing));
}
