/** The built-in packs, each a file in `public/packs`. */
export const PACKS = [
  'family',
  'party',
  'work',
  'food',
  'travel',
  'science',
  'history',
  'stories',
  'famous',
] as const;
export type Pack = (typeof PACKS)[number];

export const ALL_AGES = PACKS.filter((id) => id !== 'party');

/** A deck that this browser can put on the table: a pack, or one of its own. */
export interface DeckChoice {
  kind: 'pack' | 'own';
  id: string;
}

export function isPack(id: string): id is Pack {
  return (PACKS as readonly string[]).includes(id);
}
