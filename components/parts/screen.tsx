import './screen.css';
import type { ComponentChildren, JSX } from 'preact';
import { useArrangement } from './arrange.ts';
import { classes } from './classes.ts';
import { useStrayClickGuard } from './single-click.ts';

interface Props {
  heading: ComponentChildren;
  tools: ComponentChildren;
  look?: string;
  /** The round's card, which stays on top while the rest scrolls. A screen that has one is laid out as a game. */
  pinned?: ComponentChildren;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A heading, what is pinned, what scrolls, and the main button. */
export function Screen({ heading, tools, look, pinned, footer, children }: Props): JSX.Element {
  const isInPlay = Boolean(pinned);
  const main = useArrangement(isInPlay);
  const dropStrayClick = useStrayClickGuard();
  return (
    <div
      class={classes('screen', isInPlay && 'in-play', look)}
      onClickCapture={isInPlay ? dropStrayClick : undefined}
    >
      <header>
        <h1>{heading}</h1>
        {tools}
      </header>
      <main ref={main}>
        {pinned && <div class="pinned stack">{pinned}</div>}
        <div class="scroller">{children}</div>
      </main>
      <footer class="stack">{footer}</footer>
    </div>
  );
}
