import { type ReadonlySignal, signal } from '@preact/signals';
import type { Card, Pile } from '../../lib/decks/card.ts';
import { PICTURE_INDEX, type PictureIndex, pictureFor } from '../../lib/decks/pictures.ts';
import { fetchAsset } from '../../lib/platform/assets.ts';

const NONE: PictureIndex = { names: [], red: {}, green: {} };

const loaded = signal<PictureIndex | undefined>(undefined);
let loading: Promise<void> | undefined;

export const pictureIndex: ReadonlySignal<PictureIndex | undefined> = loaded;

/** Without the index every face is plain, and the game goes on. */
export function loadPictures(): Promise<void> {
  loading ??= fetchAsset(PICTURE_INDEX)
    .then((response) => response.json())
    .catch(() => NONE)
    .then((index: PictureIndex) => {
      loaded.value = index;
    });
  return loading;
}

/** As `Picture` takes it. The index is fetched when the first card is drawn. */
export function pictureOf(pile: Pile, card: Omit<Card, 'note'>): string | null {
  void loadPictures();
  return loaded.value ? pictureFor(loaded.value, pile, card) : '';
}
