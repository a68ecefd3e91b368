import type { JSX } from 'preact';
import type { Request } from '../../../lib/room/request.ts';
import { Button } from '../../parts/button.tsx';
import { singleClick } from '../../parts/single-click.ts';
import { controlFor, isOffered } from '../../state/allowed.ts';
import { ask } from '../../state/requests.ts';
import { focusScreen } from './focus.ts';

interface Props {
  request: Request;
  /** For a button that does more than ask. */
  act?(): void;
  children: string;
}

/** A request that is made once, and after which its notice goes. */
export function NoticeButton({ request, act = () => ask(request), children }: Props): JSX.Element | null {
  if (!isOffered(request)) return null;
  const { obstacle, onClick } = controlFor(request, () => {
    focusScreen();
    act();
  });
  return (
    <Button look="small" obstacle={obstacle} onClick={singleClick(onClick)}>
      {children}
    </Button>
  );
}
