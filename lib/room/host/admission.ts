import { rulesInForce } from '../../game/rules.ts';
import { passFor } from '../doors.ts';
import type { Farewell } from '../order.ts';
import type { Member } from '../view.ts';
import type { Contact } from '../wire/handshake.ts';
import type { MessageOf } from '../wire/protocol.ts';
import { findSeat, findStandingRoom } from './capacity.ts';
import { type Dealer, isPlaying } from './dealer.ts';

export interface Applicant {
  contact: Contact;
  join: MessageOf<'join'>;
}

/** Lets somebody in and returns nothing, or says why not. `knock`: the host has to decide first. */
export function admit(dealer: Dealer, { contact, join }: Applicant): Farewell | 'knock' | undefined {
  const { room } = dealer;
  if (room.bans.includes(contact.key)) return 'removed';
  const known = dealer.memberWith(contact.key);
  // A member's key is enough: the code may have changed while they were away.
  if (!known && join.pass !== passFor(room.code, contact.binding, contact.key)) return 'wrong-code';
  if (lacksARule(dealer, contact)) return 'update';
  if (!known) return admitNewcomer(dealer, { contact, join });

  const back: Member = { ...known, status: 'here', address: join.address, phone: join.phone };
  dealer.amend(known.id, back);
  if (isPlaying(back))
    dealer.change({ type: 'arrive', seat: known.id, bot: false, hand: handOf(dealer, back, join) });
  return undefined;
}

/** Only a seat that was in the game has a hand to come back to. */
function handOf(dealer: Dealer, { id }: Member, { hand }: Applicant['join']): number[] {
  return dealer.hasSeat(id) ? hand : [];
}

export function lacksARule({ room }: Dealer, { features }: Contact): boolean {
  return rulesInForce(room.rules).some((rule) => !features.includes(rule));
}

function admitNewcomer(dealer: Dealer, { contact, join }: Applicant): Farewell | 'knock' | undefined {
  const { room, admitted } = dealer;
  const welcome = admitted.get(contact.key);
  if (welcome === false) return 'declined';
  if (!welcome && room.policy.locked) return 'locked';
  // Whoever was removed can make a new key, so from then on the host looks at each newcomer.
  if (!welcome && room.bans.length > 0) return 'knock';
  const lack = join.watching ? findStandingRoom(dealer) : findSeat(dealer, 'person');
  if (lack) return lack;

  const { name, address, phone, watching } = join;
  const avatar = join.avatar ?? firstUnused(room.members.map((member) => member.avatar));
  const id = dealer.nextId();
  room.members = [
    ...room.members,
    { id, key: contact.key, name, avatar, address, phone, status: 'here', watching, resting: false },
  ];
  return undefined;
}

export function firstUnused(used: number[]): number {
  let number = 0;
  while (used.includes(number)) number++;
  return number;
}
