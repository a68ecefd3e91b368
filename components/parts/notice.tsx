import './notice.css';
import type { ComponentChildren, JSX } from 'preact';

/** Something that the person should know, with what they can do about it. */
export function Notice({ words, children }: { words: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="notice">
      <p role="alert">{words}</p>
      {children}
    </div>
  );
}
