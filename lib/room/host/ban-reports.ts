import { laterOn, turnsOf, withWordOn } from '../lineage/bans.ts';
import { MOST_BANS } from '../wire/view-schema.ts';
import type { Dealer } from './dealer.ts';
import type { Brought } from './meeting.ts';

/** Carries bans and pardons over from other tables. Two members' word is enough. On one member's for a ban, the host is asked. */
export class BanReports {
  readonly #dealer: Dealer;
  /** By key: the latest turn that it is said to have taken, and who says so. */
  readonly #words = new Map<string, { turns: number; by: Set<string> }>();

  constructor(dealer: Dealer) {
    this.#dealer = dealer;
  }

  hear(brought: Brought): void {
    const { room } = this.#dealer;
    const theirs = brought.view.room;
    for (const key of laterOn(theirs, room))
      if (!this.#weigh(key, brought) && theirs.bans.includes(key)) this.#report(key);
    for (const key of theirs.reported) if (turnsOf(room, key) === 0) this.#report(key);
    for (const key of this.#words.keys())
      if (!room.reported.includes(key) && !room.bans.includes(key)) this.#words.delete(key);
  }

  /** Somebody who is banned here is heard on one thing only: that this was undone. */
  hearAppeal(brought: Brought): void {
    const { key, view } = brought;
    if (!view.room.bans.includes(key) && laterOn(view.room, this.#dealer.room).includes(key))
      this.#weigh(key, brought);
  }

  /** True if their word on this key has been taken. */
  #weigh(key: string, { view: { room: theirs }, witnesses }: Brought): boolean {
    const dealer = this.#dealer;
    const { room, env } = dealer;
    const [turns, isBan, before] = [turnsOf(theirs, key), theirs.bans.includes(key), this.#words.get(key)];
    const known = witnesses.filter((one) => dealer.knows(one) || (one === key && !isBan));
    const by = new Set([...(before?.turns === turns ? before.by : []), ...known]);
    this.#words.set(key, { turns, by });
    if (by.size < 2 || (isBan && key === env.signer.key)) return false;
    Object.assign(room, withWordOn([key], theirs, room));
    room.reported = room.reported.filter((other) => other !== key);
    if (isBan) dealer.ban(key);
    return true;
  }

  #report(key: string): void {
    const { room, admitted } = this.#dealer;
    if (room.bans.includes(key)) return;
    admitted.delete(key);
    if (!room.reported.includes(key)) room.reported = [...room.reported, key].slice(-MOST_BANS);
  }
}
