import type { JSX } from 'preact';
import { classes } from './classes.ts';

/** What is on a card. A note or a picture that is left out is not drawn. */
export interface CardFace {
  title: string;
  note?: string;
  /** Null for a plain face. */
  picture?: string | null;
}

export function Words({ title, note, size }: CardFace & { size?: string }): JSX.Element {
  return (
    <span class="words" dir="auto">
      <span class={classes('title', size)}>{title}</span>{' '}
      {note !== undefined && <span class="note">{note}</span>}
    </span>
  );
}
