import './screen.css';
import type { ComponentChildren, JSX } from 'preact';

interface Props {
  heading: ComponentChildren;
  tools: ComponentChildren;
  /** Stays on top while the rest scrolls. */
  pinned?: ComponentChildren;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** One column: a heading, what is pinned, what scrolls, and the main button. */
export function Screen({ heading, tools, pinned, footer, children }: Props): JSX.Element {
  return (
    <div class="screen">
      <header>
        <h1>{heading}</h1>
        {tools}
      </header>
      <main>
        {pinned && <div class="pinned stack">{pinned}</div>}
        <div class="scroller">{children}</div>
      </main>
      <footer class="stack">{footer}</footer>
    </div>
  );
}
