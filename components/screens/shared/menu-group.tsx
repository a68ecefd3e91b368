import './menu-group.css';
import type { IconNode } from 'lucide';
import type { JSX } from 'preact';
import type { Request } from '../../../lib/room/request.ts';
import type { Phrase } from '../../../lib/text/language.ts';
import { isOffered } from '../../state/allowed.ts';
import { ask } from '../../state/requests.ts';
import { openSheet } from '../../state/sheet.ts';
import { LastButton } from './sheet.tsx';

/** `request` is what `act` leads to, if it leads to one. */
type MenuItem = [icon: IconNode, label: string, act: () => unknown, request?: Request];

/**
 * A move's whole item, or none where the rules forbid the move. With `confirm`, it asks the person first.
 * `act` is for an item that does more than ask.
 */
export function requestItem(
  icon: IconNode,
  label: string,
  request: Request,
  confirm?: { title: Phrase; question: Phrase },
  act = (): void => ask(request),
): MenuItem | false {
  return (
    isOffered(request) && [
      icon,
      label,
      confirm ? () => openSheet({ name: 'confirm', ...confirm, act, request }) : act,
      request,
    ]
  );
}

/** Items that do not apply are passed as something false, and a group with none is not drawn. */
export function MenuGroup({
  title,
  items,
}: {
  title?: string;
  items: (MenuItem | false | null | undefined)[];
}): JSX.Element | null {
  const shown = items.filter((item) => Array.isArray(item));
  if (shown.length === 0) return null;
  return (
    <div class="menu">
      {title && <h3>{title}</h3>}
      {shown.map(([icon, label, act, request]) => (
        <LastButton key={label} look="quiet" icon={icon} act={act} request={request}>
          {label}
        </LastButton>
      ))}
    </div>
  );
}
