import type { ComponentChildren, JSX } from 'preact';
import { useFit } from '../../parts/fit.ts';

/** Words in a box of fixed size, which shrink to fit it. `content` is whatever in them can change. */
export function Fitted({ content, children }: { content: string; children: ComponentChildren }): JSX.Element {
  return (
    <span class="fitted" ref={useFit<HTMLSpanElement>(content)}>
      <span>{children}</span>
    </span>
  );
}
