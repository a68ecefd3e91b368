import './picture.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { drawingsIn, pathOf } from '../../lib/decks/pictures.ts';
import { type Emoji, SYMBOLS } from '../../lib/decks/symbols.ts';
import { Apple } from './apple.tsx';

let addressAt = (path: string): string => path;

/** The game as a file has nothing beside it, and brings them along. */
export function takePicturesFrom(source: (path: string) => string): void {
  addressAt = source;
}

export function addressOf(drawing: string): string {
  return addressAt(pathOf(drawing));
}

/** A card's picture on its tile. With null, or one that cannot be loaded, the face is plain. With '' it is not yet known. */
export function Picture({ of }: { of: string | null }): JSX.Element {
  const [failed, setFailed] = useState<string | null>(null);
  const isPlain = of === null || of === failed;
  return (
    <span class={isPlain ? 'picture plain' : 'picture'} aria-hidden="true">
      <span>
        {isPlain ? (
          <Apple plain />
        ) : (
          of &&
          drawingsIn(of).map((drawing, nth) => (
            <img
              key={`${nth} ${drawing}`}
              src={addressOf(drawing)}
              alt=""
              draggable={false}
              onError={() => setFailed(of)}
            />
          ))
        )}
      </span>
    </span>
  );
}

/** An emoji, as high as the text around it. The system's own stands in if the drawing cannot be loaded. */
export function Glyph({ of }: { of: Emoji }): JSX.Element {
  return <img class="glyph" src={addressOf(SYMBOLS[of])} alt={of} draggable={false} aria-hidden="true" />;
}
