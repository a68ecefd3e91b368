import type { DialFailure } from '../link/link.ts';
import type { Trouble } from './guest/search.ts';
import type { Farewell } from './order.ts';

/** Accidents on the link, after which the member looks for the host again. */
const MISHAPS = ['silent', 'dropped', 'garbled', 'malformed', 'flooding'] as const;
type Mishap = (typeof MISHAPS)[number];

export type Ending = Exclude<Farewell, Mishap> | DialFailure | 'expired' | 'stopped';

/** The state of this member's own link. */
export type Footing =
  | { is: 'joining' | 'knocking' | 'connected' }
  | { is: 'seeking'; trouble: Trouble; canHost: boolean }
  | { is: 'ended'; why: Ending };

export function isMishap(why: string): why is Mishap {
  return MISHAPS.some((mishap) => mishap === why);
}
