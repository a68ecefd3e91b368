import type { RoomRecord } from '../view.ts';
import { MOST_BANS } from '../wire/view-schema.ts';

type Bans = Pick<RoomRecord, 'bans' | 'pardons'>;

/** How often a key has been removed or let back in. Of two tables, the one with more such turns has the later word. */
export function turnsOf({ bans, pardons }: Bans, key: string): number {
  return 2 * pardons.filter((other) => other === key).length + Number(bans.includes(key));
}

/** The keys on which they have the later word. */
export function laterOn(theirs: Bans, ours: Bans): string[] {
  const keys = new Set([...theirs.bans, ...theirs.pardons]);
  return [...keys].filter((key) => turnsOf(theirs, key) > turnsOf(ours, key));
}

/** Ours, but for what they say of these keys. */
export function withWordOn(keys: string[], theirs: Bans, ours: Bans): Bans {
  const merged = (list: keyof Bans): string[] =>
    [
      ...ours[list].filter((key) => !keys.includes(key)),
      ...theirs[list].filter((key) => keys.includes(key)),
    ].slice(-MOST_BANS);
  return { bans: merged('bans'), pardons: merged('pardons') };
}
