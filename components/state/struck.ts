import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { cardKey, type Titled } from '../../lib/decks/card.ts';
import { followStruck, saveStruck } from '../../lib/store/struck-cards.ts';
import { phrase } from '../../lib/text/language.ts';
import { toast } from './messages.ts';

const stored = signal<Titled[]>([]);
const keys = computed(() => new Set(stored.value.map(({ pile, title }) => cardKey(pile, title))));

export const struck: ReadonlySignal<Titled[]> = stored;

export function useStruck(): void {
  useEffect(
    () =>
      followStruck((cards) => {
        stored.value = cards;
      }),
    [],
  );
}

export function isStruck({ pile, title }: Titled): boolean {
  return keys.value.has(cardKey(pile, title));
}

/** The client hears of it from the store, and takes the card out of any room that it hosts. */
export async function setStruck(card: Titled, struck: boolean): Promise<void> {
  if (!(await saveStruck(card, struck))) toast(phrase('common.notStored'));
}
