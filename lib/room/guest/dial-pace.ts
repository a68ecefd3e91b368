import { backOffMs } from '../../core/clock.ts';

// Together these keep a stranded guest to 60 offers in three minutes, and 300 in half an hour.

/** From the start of one dial to the start of the next: the first pause, how many dials double it, and the longest. */
interface Pace {
  firstMs: number;
  doubleEvery: number;
  longestMs: number;
}

const PACES = {
  /** One that a host who came now would take, or whose holder may wake. */
  likelyDoor: { firstMs: 2_000, doubleEvery: 2.5, longestMs: 16_000 },
  otherDoor: { firstMs: 12_000, doubleEvery: 1, longestMs: 75_000 },
  /** Another that somebody holds, or any other of a newcomer, who spends nothing on members and whom no host can call. */
  watchedDoor: { firstMs: 12_000, doubleEvery: 1, longestMs: 40_000 },
  member: { firstMs: 2_000, doubleEvery: 1, longestMs: 30_000 },
  relay: { firstMs: 2_000, doubleEvery: 1, longestMs: 20_000 },
} satisfies Record<string, Pace>;

/** Unanswered offers to all members together. A member who comes back calls the others, so few are needed. */
export const MEMBER_OFFERS = { burst: 19, perSecond: 1 / 100 };

/** Rounds of dials on getting back to the broker, which may be hanging up again and again. */
export const FRESH_STARTS = { burst: 2, perSecond: 1 / 600 };

export function pauseMs(kind: keyof typeof PACES, tries: number, chance: number): number {
  const { firstMs, doubleEvery, longestMs } = PACES[kind];
  return backOffMs(tries / doubleEvery, longestMs, chance, firstMs);
}
