import './upright.css';
import type { JSX } from 'preact';
import type { Pile } from '../../lib/decks/card.ts';
import { Apple } from './apple.tsx';
import { type CardFace, Words } from './card-face.tsx';
import { classes } from './classes.ts';
import { useFit } from './fit.ts';
import { Picture } from './picture.tsx';

/** A card standing on end, 10 em by 13.5, whose words shrink to fit. With no face it is face down, and may bear a `sign`. */
export function Upright({
  pile,
  face,
  sign,
}: {
  pile: Pile;
  face: CardFace | null;
  sign?: string;
}): JSX.Element {
  const inside = useFit<HTMLDivElement>(JSON.stringify(face && [face.title, face.note, face.second]));
  return (
    <div class={classes('upright', pile, face ? !face.note && 'brief' : 'down')}>
      <div class="inside" ref={inside}>
        {face ? (
          <>
            <Picture of={face.picture ?? null} />
            <Words {...face} />
          </>
        ) : sign ? (
          <b>{sign}</b>
        ) : (
          <Apple plain />
        )}
      </div>
    </div>
  );
}
