import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { gridFor } from './card-grid.ts';
import { fitFaces } from './fit-faces.ts';

/** These change while the table thinks, and move no card. */
const RESTLESS = '.timer, .marks, .picture, .seats li';

const quipsWeighedFor = new WeakMap<Element, string>();

/** Does for the cards of a game's screen what CSS cannot, since it depends on their number and their words. */
export function useArrangement(isOn: boolean): RefObject<HTMLElement | null> {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const main = box.current;
    if (!isOn || !main) return;
    let frame = 0;
    const now = (): void => arrange(main);
    const soon = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(now);
    };
    // It also reports once before the first paint, when the page has been laid out anyway.
    const sizes = new ResizeObserver(now);
    sizes.observe(main);
    const changes = new MutationObserver((records) => {
      const at = ({ target }: MutationRecord): Element | null =>
        target instanceof Element ? target : target.parentElement;
      if (records.some((record) => !at(record)?.closest(RESTLESS))) soon();
    });
    changes.observe(main, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['class'],
    });
    changes.observe(document.documentElement, { attributeFilter: ['style', 'data-room'] });
    if (document.fonts.status === 'loading') void document.fonts.ready.then(soon);
    return () => {
      cancelAnimationFrame(frame);
      sizes.disconnect();
      changes.disconnect();
    };
  }, [isOn]);
  return box;
}

function arrange(main: HTMLElement): void {
  const root = document.documentElement;
  const rem = Number.parseFloat(getComputedStyle(root).fontSize);
  const room = [root.clientWidth, root.clientHeight, rem, document.fonts.status].join();
  const list = main.querySelector<HTMLElement>('.spread > .cards');
  if (!root.matches('[data-room~="wide"]')) {
    if (list?.matches('.hand')) showQuipsIfTheyFit(list, room);
    return;
  }
  // On a phone 100vh counts what the browser's own bars cover.
  main.style.setProperty('--view-height', `${root.clientHeight}px`);
  const size = list && layOut(list, main, rem);
  const faces = main.querySelectorAll<HTMLElement>('.spread .face, .prompt .face, .winning .face');
  const prompt = main.querySelector('.prompt')?.clientHeight;
  fitFaces([...faces], [room, size, prompt].join());
}

/** From the top of something to the fold, as it would be with nothing scrolled. */
function roomFrom(element: Element): number {
  let box = element.parentElement as HTMLElement;
  while (box.parentElement && (box.clientHeight === 0 || getComputedStyle(box).overflowY !== 'auto'))
    box = box.parentElement;
  const fold = Math.min(box.getBoundingClientRect().bottom, document.documentElement.clientHeight - scrollY);
  return fold - element.getBoundingClientRect().top - box.scrollTop;
}

/** Weighed once for a hand, so that rows do not jump whenever a line comes or goes around them. */
function showQuipsIfTheyFit(list: HTMLElement, room: string): void {
  const key = [room, list.className, list.textContent].join();
  if (quipsWeighedFor.get(list) === key) return;
  quipsWeighedFor.set(list, key);
  const fits = (): boolean => list.offsetHeight <= roomFrom(list);
  // Trying them costs two layouts, which a hand that is too long already is spared.
  if (fits()) list.toggleAttribute('data-quips', true);
  if (!fits()) list.toggleAttribute('data-quips', false);
}

/** Sizes standing cards to the room above the fold, and says how tall they came out. */
function layOut(list: HTMLElement, main: HTMLElement, rem: number): number {
  const spread = list.parentElement as HTMLElement;
  const { paddingTop, paddingBottom, paddingLeft } = getComputedStyle(spread);
  const [above = 0, below = 0, beside = 0] = [paddingTop, paddingBottom, paddingLeft].map(Number.parseFloat);
  // On a phone on its side the cards need all the height, and the drawer is a scroll away.
  const kept = main.querySelectorAll<HTMLElement>(
    ':root:not([data-room~="short"]) .spread ~ .drawer > summary, .spread > .button',
  );
  const taken = [...kept].reduce((sum, { offsetHeight }) => sum + offsetHeight + 4, above + below);
  const across = (spread.clientWidth - 2 * beside - 2) / rem;
  const down = (roomFrom(spread) - taken - 1) / rem;
  const count = list.children.length;
  let grid = gridFor(count, across, down);
  // A small card is too narrow to write on, so a blank takes two places.
  const isDoubled = grid.width < 9 && list.querySelector('.field') !== null;
  if (isDoubled) grid = gridFor(count + 1, across, down);
  for (const name of ['width', 'height', 'gap'] as const)
    list.style.setProperty(`--card-${name}`, `${grid[name]}rem`);
  list.style.setProperty('--columns', String(grid.columns));
  list.style.setProperty('--blank-places', isDoubled ? '2' : '1');
  list.toggleAttribute('data-one-row', grid.columns === count);
  return grid.height;
}
