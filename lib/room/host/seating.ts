import { findOtherPlace, findSeat, findStandingRoom, type Lack, type Vacancy } from '../capacity.ts';
import type { Member } from '../view.ts';
import type { Dealer } from './dealer.ts';

// Each of these makes room where it has to, and changes nothing if there is none to be had.

export function addMember(
  dealer: Dealer,
  { avatar, ...newcomer }: Omit<Member, 'id' | 'avatar'> & { avatar: number | null },
): Lack | undefined {
  const { room } = dealer;
  const view = dealer.ownView;
  return occupy(dealer, newcomer.watching ? findStandingRoom(view) : findSeat(view, 'person'), () => {
    const face = avatar ?? firstUnused(room.members.map((member) => member.avatar));
    room.members = [...room.members, { id: dealer.nextId(), ...newcomer, avatar: face }];
  });
}

export function seatBot(dealer: Dealer): void {
  const { room } = dealer;
  occupy(dealer, findSeat(dealer.ownView, 'bot'), () => {
    const persona = firstUnused(room.bots.map((bot) => bot.persona));
    room.bots = [...room.bots, { id: dealer.nextId(), persona }];
  });
}

/** From playing to watching, or back. */
export function changePlaces(dealer: Dealer, member: Member): void {
  occupy(dealer, findOtherPlace(dealer.viewFor(member.id), member), () =>
    dealer.amend(member.id, { watching: !member.watching, resting: false }),
  );
}

function occupy(dealer: Dealer, { lack, spare }: Vacancy, moveIn: () => void): Lack | undefined {
  if (lack) return lack;
  if (spare !== undefined) dealer.remove(spare);
  moveIn();
  return undefined;
}

function firstUnused(used: number[]): number {
  let number = 0;
  while (used.includes(number)) number++;
  return number;
}
