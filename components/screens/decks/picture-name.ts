import { drawingsIn } from '../../../lib/decks/pictures.ts';

/** The set's own names, which are in English. */
export function pictureName(picture: string): string {
  return drawingsIn(picture).join(', ').replaceAll('-', ' ');
}
