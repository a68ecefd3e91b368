import './avatar.css';
import type { JSX } from 'preact';
import type { Emoji } from '../../lib/decks/symbols.ts';
import { classes } from './classes.ts';
import { Glyph } from './picture.tsx';

export interface AvatarProps {
  emoji: Emoji;
  absent?: boolean;
}

export function Avatar({ emoji, absent }: AvatarProps): JSX.Element {
  return (
    <span class={classes('avatar', absent && 'absent')} aria-hidden="true">
      <Glyph of={emoji} />
    </span>
  );
}
