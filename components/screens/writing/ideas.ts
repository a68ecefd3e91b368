import { signal } from '@preact/signals';
import type { Pile } from '../../../lib/decks/card.ts';
import { t } from '../../../lib/text/language.ts';
import { snapshot } from '../../state/client.ts';

// biome-ignore format: a line for each would hide the list
const RED = [
  'fridge', 'habit', 'place', 'reach', 'story', 'dish', 'pet', 'purchase', 'saying', 'trip', 'song', 'drawer', 'chore',
  'childhood',
] as const;
const GREEN = ['week', 'group', 'grandparent', 'overused'] as const;
/** Neighbours start this far apart, so that a table does not all write about its fridges. */
const STRIDE = 3;

const turn = signal(0);

export function nextIdea(): void {
  turn.value++;
}

export function ideaFor(pile: Pile): string {
  const place = turn.value + STRIDE * ((snapshot.value.view?.room.you ?? 1) - 1);
  return pile === 'red'
    ? t(`writing.ideas.red.${RED[place % RED.length] ?? RED[0]}`)
    : t(`writing.ideas.green.${GREEN[place % GREEN.length] ?? GREEN[0]}`);
}
