import { type Card, type Pile, titleKey } from './card.ts';

// A card's picture is the name of a drawing, or two names with `+` between: the second is drawn small, at a corner.
// Pictures are laid over the cards on each screen. The packs that travel have none.

export const PICTURE_INDEX = 'pictures/index.json';

/** What a build knows of pictures. */
export interface PictureIndex {
  /** Of every drawing that it holds. */
  names: string[];
  /** The built-in cards' pictures, by `titleKey`. */
  red: Record<string, string>;
  green: Record<string, string>;
}

export function drawingsIn(picture: string): string[] {
  return picture.split('+');
}

export function pathOf(drawing: string): string {
  return `pictures/${drawing}.svg`;
}

/** Null for a plain face. */
export function pictureFor(index: PictureIndex, pile: Pile, { title }: Pick<Card, 'title'>): string | null {
  const key = titleKey(title);
  return Object.hasOwn(index[pile], key) ? (index[pile][key] ?? null) : null;
}
