import type { JSX } from 'preact';
import type { Request } from '../../../lib/room/request.ts';
import { Button, type ButtonProps, MainButton } from '../../parts/button.tsx';
import { singleClick } from '../../parts/single-click.ts';
import { controlFor, isOffered } from '../../state/allowed.ts';

interface Props extends Pick<ButtonProps, 'look' | 'icon' | 'children'> {
  request: Request;
  /** For a button that does more than ask. */
  act?(): void;
}

/** A move's whole button. It is not drawn where the rules forbid the move, and is off while something is lacking. */
export function RequestButton({ request, act, ...button }: Props): JSX.Element | null {
  return isOffered(request) ? <Button {...button} {...controlFor(request, act)} /> : null;
}

/** For a request that uses itself up. The second half of a double click would only earn a refusal. */
export function OnceButton({ request, act, ...button }: Props): JSX.Element | null {
  if (!isOffered(request)) return null;
  const { onClick, ...control } = controlFor(request, act);
  return <Button {...button} {...control} onClick={singleClick(onClick)} />;
}

/** A move as the one big button. */
export function MainRequestButton({
  request,
  children,
}: Pick<Props, 'request' | 'children'>): JSX.Element | null {
  return isOffered(request) ? <MainButton {...controlFor(request)}>{children}</MainButton> : null;
}
