import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { language } from '../../lib/text/language.ts';

/** What gives way at each step is for the box's CSS to say, by its `data-fit`. */
const STEPS = [
  [1, ''],
  [0.86, ''],
  [0.74, ''],
  [0.86, 'terse'],
  [0.7, 'terse'],
  [0.7, 'terse broken'],
  [0.56, 'terse broken'],
  [0.56, 'terse broken bare'],
  [0.45, 'terse broken bare'],
  [0.36, 'terse broken bare'],
  [0.28, 'terse broken bare'],
  [0.2, 'terse broken bare'],
] as const;

/** Sets `--fit` on a box of fixed shape, as high as lets its text fit. `content` is whatever that depends on. */
export function useFit<Box extends HTMLElement>(content: string): RefObject<Box | null> {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    const refit = (): void => void (box.current && shrink(box.current));
    refit();
    if (document.fonts.status === 'loading') void document.fonts.ready.then(refit);
  }, [content, language.value.tag]);
  return box;
}

function shrink(box: HTMLElement): void {
  for (const [fit, gives] of STEPS) {
    // Most text fits at once, and then nothing is written that would make the page be laid out again.
    if (fit < 1 || box.dataset.fit !== undefined) {
      box.style.setProperty('--fit', String(fit));
      box.dataset.fit = gives;
    }
    if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth) return;
  }
}
