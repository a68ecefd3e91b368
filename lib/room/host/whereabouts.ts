import type { Member } from '../view.ts';
import type { Applicant } from './admission.ts';

/** What belongs to a member's browser and its link, and so goes with them to another seat or another table. */
type Whereabouts = Pick<Member, 'address' | 'phone' | 'language' | 'relayed' | 'canRelay' | 'release1'>;

export function whereaboutsOf({
  address,
  phone,
  language,
  relayed,
  canRelay,
  release1,
}: Member): Whereabouts {
  return { address, phone, language, relayed, canRelay, release1 };
}

/** It says afterwards whether it can use the relay, once it has seen which that is. */
export function whereaboutsOnArrival({ peer, join }: Applicant): Whereabouts {
  const release1 = peer.version === 1 || undefined;
  const { address, phone, language } = join;
  return { address, phone, language, relayed: peer.relayed, canRelay: undefined, release1 };
}
