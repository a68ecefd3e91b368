import {
  ChevronLeft,
  ChevronRight,
  type IconNode,
  LogOut,
  Redo2,
  SkipForward,
  StepForward,
  Undo2,
} from 'lucide';
import { h, type JSX } from 'preact';

/** These point onwards or back, and so turn round with the text. */
const POINTING = [ChevronLeft, ChevronRight, LogOut, Redo2, SkipForward, StepForward, Undo2];

/** One of Lucide's drawings. Without a label it is decoration. */
export function Icon({ of, size, label }: { of: IconNode; size: number; label?: string }): JSX.Element {
  return (
    <svg
      class={POINTING.includes(of) ? 'icon pointing' : 'icon'}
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
