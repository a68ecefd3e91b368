import { useLayoutEffect } from 'preact/hooks';

/** For the heading that takes the focus when there is no better place for it. */
export const RESTING_PLACE = { tabIndex: -1, 'data-rest': true };

/** Controls come and go with the round. This catches the focus when one goes, on `wanted` if that is there. */
export function useCaughtFocus(wanted?: string): void {
  useLayoutEffect(() => {
    function catchFocus(): void {
      const held = document.activeElement;
      const hasFallen = !held || held.matches('body, :disabled');
      // Not in a view that the person is not using: it must not take the keyboard from their call.
      if (!document.hasFocus() || document.querySelector('dialog[open]')) return;
      const best = wanted ? document.querySelector<HTMLElement>(wanted) : null;
      if (hasFallen || held.matches('main, [data-rest]'))
        (best ?? document.querySelector<HTMLElement>('[data-rest]'))?.focus({ preventScroll: true });
    }
    // Focusing forces a layout, which the first draw should not wait for.
    const first = setTimeout(catchFocus);
    const changes = new MutationObserver(catchFocus);
    changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    addEventListener('focus', catchFocus);
    return () => {
      clearTimeout(first);
      changes.disconnect();
      removeEventListener('focus', catchFocus);
    };
  }, [wanted]);
}
