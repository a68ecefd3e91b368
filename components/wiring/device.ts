import { computed, effect } from '@preact/signals';
import { screen } from '../state/screen.ts';
import { keepAwake } from './wake-lock.ts';

const isPlaying = computed(() => screen.value === 'game');

/** What a page has to ask of its device, and an extension is given. It is called once the page is drawn. */
export function followDevice(): void {
  document.getElementById('not-loaded')?.remove();
  // A page that comes back from the Back button's cache has given up its links and its store.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  effect(() => (isPlaying.value ? keepAwake() : undefined));
}
