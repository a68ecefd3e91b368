import './cheers.css';
import type { JSX } from 'preact';
import type { Emoji } from '../../lib/decks/symbols.ts';
import { figure } from '../../lib/text/language.ts';
import { Glyph } from './picture.tsx';

/** The reactions to a card. Each pops again when its count changes. */
export function Cheers({ given }: { given: { emoji: Emoji; count: number }[] }): JSX.Element {
  return (
    <span class="cheers">
      {given.map(
        ({ emoji, count }) =>
          count > 0 && (
            <span key={`${emoji} ${count}`}>
              <Glyph of={emoji} />
              {count > 1 && figure(count)}
            </span>
          ),
      )}
    </span>
  );
}
