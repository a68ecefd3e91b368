import { computed, effect } from '@preact/signals';
import { settings } from '../state/settings.ts';

/** Media queries, given a way to write a length in ems of the text as the person has sized it. */
const queriesIn = (em: (length: number) => string): Record<string, string> => ({
  tight: `(max-width: ${em(18.5)})`,
  short: `(max-height: ${em(30)})`,
  wide: `(min-width: ${em(40)}) and (min-height: ${em(17)})`,
  upright: `(min-width: ${em(40)}) and (min-height: ${em(40)}) and (orientation: portrait)`,
  large: `(min-width: ${em(46)}) and (min-height: ${em(42)})`,
  vast: `(min-width: ${em(90)}) and (min-height: ${em(54)})`,
});

const textSize = computed(() => settings.value.textSize / 100);

/**
 * Applies the text size, and names the room that it leaves in the root's `data-room`. Style sheets ask that in place of
 * media queries, whose ems know nothing of the setting. A popup keeps its own size even when it is opened in a tab.
 */
export function followRoomOnScreen(isPopup: boolean): void {
  const root = document.documentElement;
  effect(() => {
    const queries = Object.entries(queriesIn((length) => `${length * textSize.value}em`))
      .filter(([name]) => !isPopup || name === 'tight' || name === 'short')
      .map(([name, query]) => ({ name, media: matchMedia(query) }));
    const note = (): void => {
      root.dataset.room = queries.flatMap(({ name, media }) => (media.matches ? name : [])).join(' ');
    };
    root.style.setProperty('--text-size', String(textSize.value));
    note();
    for (const { media } of queries) media.addEventListener('change', note);
    return () => {
      for (const { media } of queries) media.removeEventListener('change', note);
    };
  });
}
