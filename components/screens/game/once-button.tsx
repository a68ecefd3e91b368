import type { JSX } from 'preact';
import type { Request } from '../../../lib/room/request.ts';
import { Button, type ButtonProps } from '../../parts/button.tsx';
import { singleClick } from '../../parts/single-click.ts';
import { controlFor, isOffered } from '../../state/allowed.ts';

interface Props extends Pick<ButtonProps, 'look' | 'icon' | 'children'> {
  request: Request;
  act?(): void;
}

/** For a request that uses itself up. The second half of a double click would only earn a refusal. */
export function OnceButton({ request, act, ...button }: Props): JSX.Element | null {
  if (!isOffered(request)) return null;
  const { obstacle, onClick } = controlFor(request, act);
  return <Button {...button} obstacle={obstacle} onClick={singleClick(onClick)} />;
}
