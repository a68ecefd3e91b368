import './home.css';
import type { ComponentChildren, JSX } from 'preact';
import { SYMBOLS } from '../../../lib/decks/symbols.ts';
import { t } from '../../../lib/text/language.ts';
import { Upright } from '../../parts/upright.tsx';
import { top } from './focus.ts';

const PICTURES = { green: SYMBOLS['🧐'], red: SYMBOLS['🧤'] };

/** Two cards that show what kind of game this is, over a few words. */
export function Hero({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="hero" ref={top} tabIndex={-1}>
      <div class="fan" aria-hidden="true">
        {(['green', 'red'] as const).map((pile) => (
          <Upright
            key={pile}
            pile={pile}
            face={{ title: t(`home.sample.${pile}`), picture: PICTURES[pile] }}
          />
        ))}
      </div>
      {children}
    </div>
  );
}
