import { useEffect } from 'preact/hooks';
import { settings } from '../../state/settings.ts';
import { toggleHand } from '../../state/view-state.ts';

/** A digit chooses that card, Enter on the chosen card presses the main button, and H hides the hand. */
export function useGameKeys(): void {
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}

/** The number key for the card at this place in the keyed list, if it has one. */
export function digitFor(place: number): number | undefined {
  return place < 10 && settings.value.shortcuts ? (place + 1) % 10 : undefined;
}

/** The cards that the keyboard chooses from. */
export function keyedCards(): NodeListOf<HTMLElement> {
  return document.querySelectorAll('[data-choices] > li > button:first-child');
}

/** By position too, on a keyboard whose letters are not Latin. */
export function isHideKey({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): boolean {
  return /^[a-z]$/i.test(key) ? key.toLowerCase() === 'h' : code === 'KeyH';
}

function onKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  // An Enter that is still held from the pick would whisk the verdict away.
  if (event.repeat && event.key === 'Enter' && target.matches('[data-main]')) event.preventDefault();
  const isBusy = event.isComposing || target.closest('input, textarea, dialog');
  if (isBusy || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;

  const main = document.querySelector<HTMLButtonElement>('[data-main]:enabled');
  if (event.key === 'Enter' && main && target.matches('[data-choices] [aria-pressed="true"]')) {
    event.preventDefault();
    main.click();
  }
  if (!settings.value.shortcuts) return;
  if (isHideKey(event)) toggleHand();
  // By position as well, since some keyboards need Shift for their digits.
  const [, digit] = /^(\d)$/.exec(event.key) ?? /^Digit(\d)$/.exec(event.code) ?? [];
  const card = digit && keyedCards()[(Number(digit) + 9) % 10];
  if (!card) return;
  event.preventDefault();
  card.focus();
  card.click();
}
