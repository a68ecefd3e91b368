import './drawer.css';
import type { ComponentChildren, JSX } from 'preact';

interface Props {
  summary: string;
  open?: boolean;
  onToggle?(open: boolean): void;
  children: ComponentChildren;
}

/** Something that is folded away. */
export function Drawer({ summary, open, onToggle, children }: Props): JSX.Element {
  function toggle({ currentTarget: drawer }: { currentTarget: HTMLDetailsElement }): void {
    // Standing cards fill the view, so what it holds would open below the fold unnoticed.
    if (drawer.open && !open && drawer.matches('[data-room~="wide"] .in-play *'))
      drawer.scrollIntoView({ block: 'nearest' });
    onToggle?.(drawer.open);
  }
  return (
    <details class="drawer" open={open} onToggle={toggle}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}
