import type { Member, View } from '../view.ts';
import type { Dealer } from './dealer.ts';
import { type Account, inherit } from './inheritance.ts';
import { addMember } from './seating.ts';
import { whereaboutsOf } from './whereabouts.ts';

/**
 * Carries a running room over to a table that somebody has brought. Those who are here stay, with their hands, and so
 * do the code, the relay and a lock. False, with nothing changed, if that table has no place even for the host.
 */
export function adopt(dealer: Dealer, table: View, waiting: Account[]): boolean {
  const { room, decks, env } = dealer;
  const here = room.members.filter(({ status }) => status === 'here');
  const accounts = [...waiting, ...here.map(({ id, key }) => ({ key, view: dealer.viewFor(id) }))];
  const policy = { ...table.room.policy, locked: table.room.policy.locked || room.policy.locked };
  // Their bans are weighed one by one, as each member's word comes in.
  const theirs = {
    ...table,
    room: { ...table.room, code: room.code, relay: room.relay, policy, bans: [], pardons: [] },
  };
  const present = accounts.map(({ key }) => key);
  const next = inherit({ last: dealer.ownView, decks, env, playOn: false }, theirs, accounts, present);
  const isHost = ({ id }: Member): number => Number(id === room.host);
  for (const member of here.toSorted((a, b) => isHost(b) - isHost(a))) bringAlong(next, member);
  const host = next.memberWith(env.signer.key);
  if (!host) return false;
  Object.assign(room, next.room, { host: host.id });
  dealer.game = next.game;
  dealer.starting = false;
  return true;
}

/** Somebody whom the other table has never met gets a seat there, or failing that watches. */
function bringAlong(next: Dealer, member: Member): void {
  const known = next.memberWith(member.key);
  const { id: _, ...newcomer } = member;
  if (known) next.amend(known.id, whereaboutsOf(member));
  const lack = known ? undefined : addMember(next, newcomer);
  if (lack) addMember(next, { ...newcomer, watching: true });
}
