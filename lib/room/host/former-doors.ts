import { within } from '../../core/clock.ts';
import type { Link } from '../../link/link.ts';
import { startOf } from '../group/entries.ts';
import type { Dealer } from './dealer.ts';
import { Door } from './door.ts';

const MOST_CODES = 2;
/** Somebody who has stayed away for longer needs the new link. */
const AWAITED_SECONDS = 90 * 24 * 3600;

/** Holds a door at a group's earlier codes, for as long as one of its people knows no better. Only their keys get in there. */
export class FormerDoors {
  readonly #dealer: Dealer;
  readonly #answer: (link: Link, code: string) => void;
  readonly #signal: AbortSignal;
  readonly #held = new Map<string, { door: Door; life: AbortController }>();

  constructor(dealer: Dealer, answer: (link: Link, code: string) => void, signal: AbortSignal) {
    this.#dealer = dealer;
    this.#answer = answer;
    this.#signal = signal;
  }

  /** By code. */
  get doors(): [string, Door][] {
    return [...this.#held].map(([code, { door }]) => [code, door]);
  }

  review(): void {
    const { room, env } = this.#dealer;
    const codes = formerCodes(this.#dealer);
    for (const [code, { life }] of this.#held) {
      if (!codes.includes(code) && this.#held.delete(code)) life.abort();
    }
    for (const code of codes.filter((one) => !this.#held.has(one))) {
      const life = within(this.#signal);
      const answer = (link: Link): void => this.#answer(link, code);
      this.#held.set(code, { door: new Door(code, { env, answer, changed: () => {} }, life.signal), life });
    }
    for (const [code, door] of this.doors) door.follow({ ...room, code });
  }
}

function formerCodes({ room, regulars }: Dealer): string[] {
  const since = startOf(room.group?.evening ?? '') - AWAITED_SECONDS;
  const codes = regulars
    .filter(
      ({ id, code, evening }) => code !== room.code && !room.bans.includes(id) && startOf(evening) > since,
    )
    .sort((a, b) => b.rank - a.rank)
    .map(({ code }) => code);
  return [...new Set(codes)].slice(0, MOST_CODES);
}
