// Things in the editor go when they are pressed, and others take their place.

/** Ignores the rest of a double click, whichever button it lands on. Undo and Redo may be hammered. */
export function ignoreRepeatedClicks(signal: AbortSignal): void {
  let first: Element | null = null;
  const sift = (event: MouseEvent): void => {
    const button = (event.target as Element).closest('button');
    if (event.detail < 2) first = button;
    else if (button && !(button === first && button.closest('.undo'))) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  // The press alone would give the focus to the next card's bin.
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, sift, { capture: true, signal });
}

/** When what has the focus goes, the focus moves to the next card, or else to what held it. Never to a button. */
export function catchFallingFocus(signal: AbortSignal): void {
  let focused: Element | undefined;
  let heirs: (Element | null | undefined)[] = [];
  const note = ({ target }: FocusEvent): void => {
    focused = target as Element;
    const card = focused.closest('.card');
    heirs = [
      card?.nextElementSibling,
      card?.previousElementSibling,
      focused.closest('section'),
      document.querySelector('main'),
    ];
  };
  const observer = new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const heir = heirs.find((element) => element?.isConnected);
    if (!(heir instanceof HTMLElement)) return;
    heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  });
  observer.observe(document.body, { childList: true, subtree: true });
  signal.addEventListener('abort', () => observer.disconnect());
  addEventListener('focusin', note, { signal });
}

/** For something that closes when it is pressed: the rest of a double click is not meant for what lay under it. */
export function dropRestOfClick(): void {
  const life = new AbortController();
  const sift = (event: MouseEvent): void => {
    if (event.detail < 2) life.abort();
    else {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  for (const type of ['mousedown', 'click'] as const)
    addEventListener(type, sift, { capture: true, signal: life.signal });
}
