import './toast.css';
import type { JSX } from 'preact';

/** It is there even with nothing to say, since a screen reader hears only of changes. */
export function Toast({ words }: { words: string }): JSX.Element {
  return (
    <div class="toast" aria-live="assertive">
      {words && (
        // biome-ignore lint/a11y/useKeyWithClickEvents: it is in the way only of a finger.
        <p key={words} onClick={({ currentTarget }) => currentTarget.classList.add('tapped')}>
          {words}
        </p>
      )}
    </div>
  );
}
