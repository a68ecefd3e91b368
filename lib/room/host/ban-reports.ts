import { MOST_BANS } from '../wire/view-schema.ts';
import type { Dealer } from './dealer.ts';
import type { Brought } from './meeting.ts';

/** Carries bans over from other tables. Two members' word is enough. On one member's, the host is asked. */
export class BanReports {
  readonly #dealer: Dealer;
  /** By the key that is said to be banned. */
  readonly #words = new Map<string, Set<string>>();

  constructor(dealer: Dealer) {
    this.#dealer = dealer;
  }

  hear({ view: { room }, witnesses }: Brought): void {
    const dealer = this.#dealer;
    const known = witnesses.filter((key) => dealer.memberWith(key));
    for (const key of [...room.bans, ...room.reported]) {
      if (dealer.room.bans.includes(key) || dealer.room.pardons.includes(key)) continue;
      const words = new Set([...(this.#words.get(key) ?? []), ...(room.bans.includes(key) ? known : [])]);
      if (words.size >= 2 && key !== dealer.env.signer.key) dealer.ban(key);
      else this.#report(key);
      this.#words.set(key, words);
    }
    for (const key of this.#words.keys()) if (!dealer.room.reported.includes(key)) this.#words.delete(key);
  }

  #report(key: string): void {
    const { room, admitted } = this.#dealer;
    admitted.delete(key);
    if (!room.reported.includes(key)) room.reported = [...room.reported, key].slice(-MOST_BANS);
  }
}
