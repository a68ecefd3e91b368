import type { JSX } from 'preact';
import type { Request } from '../../../lib/room/request.ts';
import { ask } from '../../state/requests.ts';
import { focusScreen } from './focus.ts';
import { OnceButton } from './request-button.tsx';

interface Props {
  request: Request;
  /** For a button that does more than ask. */
  act?(): void;
  children: string;
}

/** A request after which its notice goes. */
export function NoticeButton({ request, act = () => ask(request), children }: Props): JSX.Element {
  const press = (): void => {
    focusScreen();
    act();
  };
  return (
    <OnceButton look="small" request={request} act={press}>
      {children}
    </OnceButton>
  );
}
