import { hasSeat } from '../capacity.ts';
import type { SentReason } from '../connection/close-reason.ts';
import { passFor } from '../doors.ts';
import { hasSameIds, type Member, memberIn } from '../view.ts';
import { canFollow } from '../wire/capabilities.ts';
import type { Peer } from '../wire/handshake.ts';
import type { MessageOf } from '../wire/protocol.ts';
import type { Dealer } from './dealer.ts';
import { addMember, changePlaces } from './seating.ts';
import { whereaboutsOnArrival } from './whereabouts.ts';

export interface Applicant {
  peer: Peer;
  join: MessageOf<'join'>;
}

/** Why somebody is not even listened to. */
export function screen(dealer: Dealer, { peer, join }: Applicant): SentReason | undefined {
  const { room } = dealer;
  if (room.bans.includes(peer.key)) return 'removed';
  // A member's key is enough: the code may have changed while they were away.
  if (!dealer.knows(peer.key) && join.pass !== passFor(room.code, peer.binding, peer.key))
    return 'wrong-code';
  return canFollow(peer, room.rules) ? undefined : 'update';
}

/** Lets somebody in and returns nothing, or says why not. `knock`: the host has to decide first. */
export function admit(dealer: Dealer, applicant: Applicant): SentReason | 'knock' | undefined {
  const { key } = applicant.peer;
  const refusal = screen(dealer, applicant);
  if (refusal) return refusal;
  if (dealer.room.reported.includes(key) && key !== dealer.env.signer.key) return 'knock';
  const known = dealer.memberWith(key);
  if (!known) return admitNewcomer(dealer, applicant);
  readmit(dealer, known, applicant);
  return undefined;
}

function readmit(dealer: Dealer, known: Member, applicant: Applicant): void {
  const { id } = known;
  const { join } = applicant;
  // Only a seat that was in the game has a hand to come back to.
  const holds = hasSeat(dealer, id) && (!join.last || hasSameIds(join.last.room, dealer.room));
  const claim = holds ? { hand: join.hand, saw: join.last?.game ?? undefined } : {};
  dealer.amend(id, { status: 'here', ...whereaboutsOnArrival(applicant) });
  // Somebody who left has been to the home screen, and may have chosen otherwise there.
  if (known.status === 'left') {
    dealer.amend(id, { name: join.name, avatar: join.avatar ?? known.avatar, resting: false });
    if (join.watching !== known.watching) changePlaces(dealer, known);
  }
  const back = memberIn(dealer.room, id);
  if (back && dealer.isPlaying(back)) dealer.change({ type: 'arrive', seat: id, bot: false, ...claim });
  else if (holds) dealer.change({ type: 'claim', seat: id, ...claim });
}

function admitNewcomer(dealer: Dealer, applicant: Applicant): SentReason | 'knock' | undefined {
  const { peer, join } = applicant;
  const { room, admitted } = dealer;
  const welcome = admitted.get(peer.key) ?? (dealer.isRegular(peer.key) || undefined);
  if (welcome === false) return 'declined';
  if (!welcome && room.policy.locked) return 'locked';
  // Whoever was removed can make a new key, so from then on the host looks at each newcomer.
  if (!welcome && room.bans.length > 0) return 'knock';
  const { name, avatar, watching } = join;
  return addMember(dealer, {
    key: peer.key,
    name,
    avatar,
    ...whereaboutsOnArrival(applicant),
    latecomer: dealer.game ? true : undefined,
    status: 'here',
    watching,
    resting: false,
  });
}
