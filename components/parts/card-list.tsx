import './card-list.css';
import type { ComponentChildren, JSX } from 'preact';
import { classes } from './classes.ts';

interface Props {
  label: string;
  /** `hand`, with `idle` if it cannot be played just now. */
  look?: string;
  /** Whether this is the list that the keyboard chooses from. */
  keyed?: boolean;
  children: ComponentChildren;
}

export function CardList({ label, look, keyed, children }: Props): JSX.Element {
  return (
    <ul class={classes('cards', look)} aria-label={label} data-choices={keyed || undefined}>
      {children}
    </ul>
  );
}
