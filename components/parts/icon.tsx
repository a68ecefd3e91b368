import type { IconNode } from 'lucide';
import { h, type JSX } from 'preact';

/** One of Lucide's drawings. Without a label it is decoration. */
export function Icon({ of, size, label }: { of: IconNode; size: number; label?: string }): JSX.Element {
  return (
    <svg
      class="icon"
      viewBox="0 0 24 24"
      width={size}
      height={size}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
