import './drawer.css';
import type { ComponentChildren, JSX } from 'preact';

interface Props {
  summary: string;
  open?: boolean;
  onToggle?(open: boolean): void;
  children: ComponentChildren;
}

/** Cards that are folded away. */
export function Drawer({ summary, open, onToggle, children }: Props): JSX.Element {
  return (
    <details class="drawer" open={open} onToggle={({ currentTarget }) => onToggle?.(currentTarget.open)}>
      <summary onClick={reveal}>{summary}</summary>
      {children}
    </details>
  );
}

/** Standing cards fill the view, so what a drawer holds would open below the fold unnoticed. */
function reveal({ currentTarget }: { currentTarget: HTMLElement }): void {
  const drawer = currentTarget.closest('[data-room~="wide"] .in-play .drawer:not([open])');
  if (drawer) requestAnimationFrame(() => drawer.scrollIntoView({ block: 'nearest' }));
}
