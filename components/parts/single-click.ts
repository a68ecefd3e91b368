import { useRef } from 'preact/hooks';

/** For a button that its own click gives another meaning: the second half of a double click is ignored. */
export function singleClick(act: () => unknown): (click?: MouseEvent) => void {
  return (click) => {
    if ((click?.detail ?? 0) < 2) act();
  };
}

/** To capture a box's clicks. If the first half of a double click took its button away, the second is for nobody. */
export function useStrayClickGuard(): (click: MouseEvent) => void {
  const aimedAt = useRef<Element | null>(null);
  return (click) => {
    if (click.detail < 2) aimedAt.current = (click.target as Element).closest('button');
    else if (aimedAt.current?.isConnected === false) {
      click.preventDefault();
      click.stopPropagation();
    }
  };
}
