import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Picture } from '../../parts/picture.tsx';
import { pictureName } from './picture-name.ts';

/** Each drawing is a file to fetch. This many fill whole rows of five or of six. */
const PAGE = 30;

interface Props {
  drawings: string[];
  chosen?: string;
  choose(drawing: string): void;
}

/** One stop for Tab, with the arrow keys inside it. */
export function PictureGrid({ drawings, chosen, choose }: Props): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  const [count, setCount] = useState(PAGE);
  const [stop, setStop] = useState(0);
  const focus = (place: number): void => grid.current?.querySelectorAll('button')[place]?.focus();
  useLayoutEffect(() => {
    // The button that asked for them has moved out of sight, or gone.
    if (count > PAGE) focus(count - PAGE);
  }, [count]);

  function move(event: TargetedKeyboardEvent<HTMLElement>): void {
    const { gridTemplateColumns, direction } = getComputedStyle(event.currentTarget);
    const [down, right] = [gridTemplateColumns.split(' ').length, direction === 'rtl' ? -1 : 1];
    const places: Partial<Record<string, number>> = {
      ArrowRight: stop + right,
      ArrowLeft: stop - right,
      ArrowDown: stop + down,
      ArrowUp: stop - down,
      Home: 0,
      End: Math.min(count, drawings.length) - 1,
    };
    const place = places[event.key];
    if (place === undefined) return;
    event.preventDefault();
    focus(place);
  }

  return (
    <>
      <div
        ref={grid}
        class="picker-grid"
        role="listbox"
        aria-label={t('decks.picture.list')}
        onKeyDown={move}
      >
        {drawings.slice(0, count).map((drawing, place) => (
          <button
            key={drawing}
            type="button"
            role="option"
            lang="en"
            aria-selected={drawing === chosen}
            aria-label={pictureName(drawing)}
            title={pictureName(drawing)}
            tabIndex={place === stop ? 0 : -1}
            onFocus={() => setStop(place)}
            onClick={({ detail }) => detail < 2 && choose(drawing)}
          >
            <Picture of={drawing} />
          </button>
        ))}
      </div>
      {drawings.length > count && (
        <Button onClick={() => setCount(count + PAGE)}>{t('decks.picture.more')}</Button>
      )}
    </>
  );
}
