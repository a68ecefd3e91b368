import { refusalHere } from '../../lib/client/allowed.ts';
import { LIMITS } from '../../lib/core/limits.ts';
import type { Refusal } from '../../lib/room/refusal.ts';
import type { Request, RequestType } from '../../lib/room/request.ts';
import type { Phrase } from '../../lib/text/language.ts';
import { phrase } from '../../lib/text/language.ts';
import { snapshot } from './client.ts';
import { toast } from './messages.ts';
import { ask, isPending } from './requests.ts';

// A screen asks here what is legal, and gets the answer that the host would give. It may leave out more, as pointless.

/** These forbid nothing: something is lacking, for now. The control stays in its place, and says what. */
const OBSTACLES: Refusal[] = [
  'not-connected',
  'seats-full',
  'watchers-full',
  'too-few-seats',
  'too-few-cards',
  'rules-clash',
  'only-in-lobby',
  'goal-reached',
  'older-release',
];

/** Given only a type, it says why no request of that kind may be made. */
export function refusalNow(request: Request | RequestType): Refusal | undefined {
  return refusalHere(snapshot.value, request);
}

/** Whether a control for it belongs on the screen at all. */
export function isOffered(request: Request | RequestType): boolean {
  const refusal = refusalNow(request);
  return refusal === undefined || OBSTACLES.includes(refusal);
}

export function whyNot(refusal: Refusal): Phrase {
  return phrase(`status.refusals.${refusal}`, LIMITS);
}

/** Why it cannot be made, in words. */
export function obstacleTo(request: Request | RequestType): string | undefined {
  const refusal = refusalNow(request);
  return refusal && whyNot(refusal)();
}

/** Does `act`, unless the request that it leads to would be refused. Then it tells the person why. */
export function ifAllowed(request: Request | RequestType, act: () => unknown): void {
  const refusal = refusalNow(request);
  if (refusal) toast(whyNot(refusal));
  else act();
}

/** The props of a control that makes this request. `act` is for one that does more than ask. */
export function controlFor(
  request: Request,
  act: () => unknown = () => ask(request),
): { obstacle: string | undefined; pending: boolean; onClick(): void } {
  return {
    obstacle: obstacleTo(request),
    pending: isPending(request),
    onClick: () => ifAllowed(request, act),
  };
}

/** The same, for a nudge or a reaction. Those are no requests, and need nothing but the link. */
export function controlOverLink(act: () => void): { obstacle: string | undefined; onClick(): void } {
  if (snapshot.value.connection?.is === 'connected') return { obstacle: undefined, onClick: act };
  const why = whyNot('not-connected');
  return { obstacle: why(), onClick: () => toast(why) };
}
