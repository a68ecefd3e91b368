import './button.css';
import type { IconNode } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { classes } from './classes.ts';
import { Icon } from './icon.tsx';
import { type Obstructable, obstructedBy } from './obstacle.ts';

export interface ButtonProps extends Obstructable {
  /** Classes from button.css: `main`, `go`, `dashed`, `small`, `quiet`; and `grow`. */
  look?: string;
  icon?: IconNode;
  disabled?: boolean;
  /** It has been pressed, and stays down until the answer comes. */
  pending?: boolean;
  /** Without this, the button submits its form. */
  onClick?(): void;
  children: ComponentChildren;
}

export function Button({
  look = '',
  icon,
  disabled,
  pending,
  obstacle,
  onClick,
  children,
}: ButtonProps): JSX.Element {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={classes('button', look, pending && 'pending')}
      disabled={disabled}
      {...obstructedBy(obstacle)}
      onClick={onClick}
    >
      {icon && <Icon of={icon} size={look.includes('small') ? 15 : 18} />}
      <span>{children}</span>
    </button>
  );
}

export function IconButton({
  icon,
  label,
  disabled,
  obstacle,
  onClick,
}: Pick<ButtonProps, 'disabled' | 'obstacle' | 'onClick'> & { icon: IconNode; label: string }): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      disabled={disabled}
      {...obstructedBy(obstacle)}
      onClick={onClick}
    >
      <Icon of={icon} size={19} />
    </button>
  );
}

/** The one big button. The next phase puts another in its place, so the second half of a double click is ignored. */
export function MainButton({
  disabled,
  pending,
  obstacle,
  onClick,
  children,
}: Omit<ButtonProps, 'look' | 'icon'>): JSX.Element {
  return (
    <button
      type="button"
      class={classes('button main grow', pending && 'pending')}
      data-main
      disabled={disabled}
      {...obstructedBy(obstacle)}
      onClick={({ detail }) => detail < 2 && onClick?.()}
    >
      {children}
    </button>
  );
}
