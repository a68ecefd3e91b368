import { computed, signal } from '@preact/signals';
import { toast } from '../../state/messages.ts';
import { type DeckFault, inTurn } from '../../state/own-decks.ts';
import { faultWords } from './faults.ts';

/** Changes a deck as it is now, and gives the move that takes exactly that back. So undoing loses nothing either. */
export type Move = () => Promise<Move | DeckFault>;

export interface Step {
  deckId: string;
  deed: 'added' | 'deleted' | 'edited' | 'pictured' | 'moved' | 'renamed' | 'imported';
  /** Of the card or the deck. */
  name: string;
  move: Move;
}

export type Direction = 'undo' | 'redo';

const steps = signal<Record<Direction, Step[]> & { undid?: boolean }>({ undo: [], redo: [] });

/** What was last done or undone in this tab. */
export const latest = computed(() => {
  const { undo, redo, undid = false } = steps.value;
  const step = (undid ? redo : undo).at(-1);
  return step && { step, undid };
});

export function canGo(direction: Direction): boolean {
  return steps.value[direction].length > 0;
}

export function record(step: Step): void {
  steps.value = { undo: [...steps.peek().undo, step], redo: [] };
}

export function forget(step: Step): void {
  const { undo, redo, undid } = steps.peek();
  const isOther = (other: Step): boolean => other !== step;
  steps.value = { undo: undo.filter(isOther), redo: redo.filter(isOther), undid };
}

/** Gives the id of the deck that it changed. */
export function go(direction: Direction): Promise<string | undefined> {
  return inTurn(async () => {
    const step = steps.peek()[direction].at(-1);
    if (!step) return undefined;
    const back = await step.move();
    // A step that lacks only room can be tried again. Any other that fails would bar the way to the rest.
    if (back !== 'not-stored' && back !== 'full' && back !== 'too-big') forget(step);
    if (typeof back === 'string') return void toast(faultWords(back));
    const undid = direction === 'undo';
    const other = undid ? 'redo' : 'undo';
    steps.value = { ...steps.peek(), [other]: [...steps.peek()[other], { ...step, move: back }], undid };
    return step.deckId;
  });
}
