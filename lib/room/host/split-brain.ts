import { passFor } from '../doors.ts';
import { headOf } from '../lineage/lineage.ts';
import { type Member, playersHere } from '../view.ts';
import type { Peer } from '../wire/handshake.ts';
import type { MessageOf } from '../wire/protocol.ts';
import type { Dealer } from './dealer.ts';

type Claim = MessageOf<'rival'>;

/** Somebody who joined this shortly before a link was given up may have gone unseen at its other end. */
const UNSEEN_MS = 10_000;

/**
 * Decides which of two hosts goes on hosting. Whose table stands is settled afterwards, when the other brings its own.
 * A host credits its rival only with members that it knows, so for both to reach one answer, neither counts its own
 * guests whom the other has never met.
 */
export class SplitBrain {
  readonly #dealer: Dealer;
  readonly #joinedAt = new Map<string, number>();
  readonly #lostAt = new Map<string, number>();

  constructor(dealer: Dealer) {
    this.#dealer = dealer;
  }

  noteNewcomer(key: string): void {
    this.#joinedAt.set(key, this.#dealer.env.clock.now());
  }

  noteClose(key: string): void {
    this.#lostAt.set(key, this.#dealer.env.clock.now());
  }

  claimFor({ binding }: Peer, address: string | null, code: string): Claim {
    const { room, env } = this.#dealer;
    return {
      t: 'rival',
      pass: passFor(code, binding, env.signer.key),
      term: room.term,
      seated: playersHere(room).map(({ key }) => key),
      known: room.members.map(({ key }) => key),
      address,
      alone: headOf(room.lineage).alone,
      moved: code !== room.code || undefined,
    };
  }

  /** One's own guests and the banned are no rivals, whatever they say. */
  isRival({ key, binding }: Peer, claim: Claim): boolean {
    const { room } = this.#dealer;
    const member = this.#dealer.memberWith(key);
    if (room.bans.includes(key) || member?.status === 'here') return false;
    return this.#dealer.knows(key) || claim.pass === passFor(room.code, binding, key);
  }

  losesTo({ key }: Peer, claim: Claim): boolean {
    const { room, env } = this.#dealer;
    const isRegular = this.#dealer.isRegular(key);
    const seated = playersHere(room);
    if (room.group && claim.moved && (isRegular || seated.length <= 1)) return true;
    const claimed = [...new Set(claim.seated)];
    // A host who is alone has nobody to lose, and takes the other's word. So do two of a group who opened it at once.
    const plainly = seated.length <= 1 || claimed.length <= 1 || (isRegular && !this.#dealer.memberWith(key));
    const mine = plainly ? seated : seated.filter((member) => this.#countsAgainst(key, claim, member));
    const theirs = plainly ? claimed : claimed.filter((other) => other === key || this.#isMissing(other));
    // Rounds played alone are for the other to accept. Release 1 does not say, and does not ask.
    const byCompany =
      claim.alone === undefined ? 0 : Number(claim.alone) - Number(headOf(room.lineage).alone);
    const lead =
      mine.length - theirs.length || byCompany || room.term - claim.term || (env.signer.key < key ? 1 : -1);
    return lead < 0;
  }

  #isMissing(key: string): boolean {
    const member = this.#dealer.memberWith(key);
    return member !== undefined && member.status !== 'here';
  }

  /** A rival cannot shrink this room by denying people whom it, or those who vouch for it, sat with. */
  #countsAgainst(rival: string, claim: Claim, { id, key }: Member): boolean {
    const witnesses = this.#isMissing(rival)
      ? [rival]
      : claim.seated.filter((other) => this.#isMissing(other));
    if (id === this.#dealer.room.host || witnesses.length === 0 || claim.known.includes(key)) return true;
    const partedAt = Math.max(...witnesses.map((witness) => this.#lostAt.get(witness) ?? -Infinity));
    return (this.#joinedAt.get(key) ?? -Infinity) < partedAt - UNSEEN_MS;
  }
}
