/** For a button that is about to remove itself, and would drop the focus on the page. A game has a place for it. */
export function focusScreen(): void {
  const place = document.querySelector<HTMLElement>('[data-rest]') ?? document.querySelector('main');
  place?.setAttribute('tabindex', '-1');
  place?.focus({ preventScroll: true });
}
