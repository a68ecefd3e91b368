import * as v from 'valibot';
import { cardKey, PILES, type Titled } from '../decks/card.ts';
import type { Format } from './format.ts';
import { onChange, read, revise } from './records.ts';

// The cards that this person never wants dealt when they host. They go by title, whichever deck has it.

const KEY = 'struck-cards';
const format: Format<Titled[]> = {
  version: 1,
  schema: v.array(v.object({ pile: v.picklist(PILES), title: v.string() })),
};

export async function loadStruck(): Promise<Titled[]> {
  return (await read(KEY, format)) ?? [];
}

export function saveStruck({ pile, title }: Titled, isStruck: boolean): Promise<boolean> {
  return revise(KEY, format, (old = []) => [
    ...old.filter((other) => cardKey(other.pile, other.title) !== cardKey(pile, title)),
    ...(isStruck ? [{ pile, title }] : []),
  ]);
}

/** Reports them now, and whenever any view changes them. */
export function followStruck(report: (struck: Titled[]) => void): () => void {
  void loadStruck().then(report);
  return onChange((key) => key === KEY && void loadStruck().then(report));
}
