import { isUnderWay } from '../../lib/client/snapshot.ts';
import { snapshot } from '../state/client.ts';
import { wantedSheet } from '../state/sheet.ts';

/** Longer than a pause between two presses, and than a leaving host's goodbye. */
const QUIET_MS = 5_000;

interface Listener {
  hold(): void;
  rest(): void;
}

/** Calls `hold` whenever this view is used, and `rest` every few seconds while a reload would cost nobody anything. */
export function followUse(listener: Listener): void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function tell(isUsed: boolean): void {
    if (isUsed) listener.hold();
    else listener.rest();
    clearTimeout(timer);
    timer = setTimeout(() => tell(hasSomethingToLose()), QUIET_MS);
  }

  snapshot.subscribe(() => tell(true));
  for (const type of ['pointerdown', 'keydown', 'input', 'click', 'wheel', 'visibilitychange'])
    addEventListener(type, () => tell(true), { capture: true, passive: true });
}

function hasSomethingToLose(): boolean {
  const { connection, pairing, check } = snapshot.value;
  // A lobby counts, since a reload takes its member out of the room for a moment.
  const isConnecting = connection !== null || isUnderWay(pairing) || check?.done === false;
  return isConnecting || wantedSheet.value !== null || isEditor() || isFillingIn();
}

/** Its undo history and a file being imported are only in memory. */
export function isEditor(): boolean {
  return ['decks', 'packs'].includes(new URLSearchParams(location.search).get('page') ?? '');
}

/** What is typed outlasts a reload. The caret, a phone's keyboard and a tick do not. */
function isFillingIn(): boolean {
  const box = document.activeElement;
  const isTyping = !document.hidden && box instanceof HTMLInputElement && box.value !== '';
  return isTyping || document.querySelector('input:checked') !== null;
}
